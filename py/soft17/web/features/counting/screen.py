"""The screen where the player sets up counting."""

from functools import partial

from soft17.counting.checks import PlanError
from soft17.counting.correlations import Correlations, correlations
from soft17.counting.indexes import key_count, removals
from soft17.counting.player_plan import choose_system, switch_ramp, system_of
from soft17.counting.system_text import own_system, read_start
from soft17.counting.systems import OWN, SYSTEMS, System
from soft17.engine import VALUES, Rules
from soft17.engine.reading.text import ReadError
from soft17.odds.cache import OddsCache
from soft17.odds.search import Search
from soft17.profile.counter import HIGHEST_COUNT
from soft17.profile.profile import Profile
from soft17.web.features.counting import systems, view
from soft17.web.shell.background import Urgency
from soft17.web.shell.built_odds import BuiltOdds
from soft17.web.shell.parts import Actions
from soft17.web.shell.screen import Screen
from soft17.web.shell.trainer import Trainer
from soft17.web.table.state import TableState
from soft17.web.ui import Content, icon


class CountingScreen(Screen):
    name = "counting"
    place = "learn"
    picture = icon("calculator")
    only_at = "casino"
    profile: Profile
    table: TableState
    trainer: Trainer
    built: BuiltOdds
    cache: OddsCache

    def open(self) -> None:
        self._rated: dict[tuple[Rules, System], Correlations] = {}
        self._refused: systems.TagsRefusal | None = None
        if self.trainer.training.counter.adopt(self.profile.settings.count_system):
            self.trainer.save()
        # The planner, which may be opened on top, changes the system and the rules too.
        self.follow(self.profile.settings_changed, self._rate)
        self._rate()

    def draw(self) -> Content:
        t, settings, rules = self.t, self.profile.settings, self.table.seat.rules
        system = system_of(settings).on(rules)
        lead = systems.lead(t, system, rules, key_count(self.cache, rules, system))
        rated = {one: self._rated.get((rules, one)) for one in self._systems}
        chosen = systems.systems(t, system, rules, rated, self._refused)
        return view.counting(t, settings, rules, self.trainer.training, lead, chosen)

    def actions(self) -> Actions:
        choose = self.profile.change_settings
        return {f"tag-{value}": partial(self._set_tag, value) for value in VALUES} | {
            "set-system": self._set_system,
            "tags-start": self._set_start,
            "set-show-count": lambda on: choose(show_count=bool(on)),
            "set-check-count": lambda on: choose(check_count=bool(on)),
            "set-ramp": lambda on: choose(**switch_ramp(self.profile.settings, bool(on))),
        }

    @property
    def _systems(self) -> list[System]:
        """The built-in systems, and the player's own if there is one."""
        settings = self.profile.settings
        own = [system_of(settings._replace(count_system=OWN))] if settings.own_tags else []
        return [system.on(self.table.seat.rules) for system in (*SYSTEMS.values(), *own)]

    def _rate(self) -> None:
        self.built.when_ready(lambda: self.work(self._correlate(), urgency=Urgency.SOON))

    def _correlate(self) -> Search[None]:
        rules = self.table.seat.rules
        effects = yield from removals(self.cache, rules)
        self.built.keep()
        for system in self._systems:
            if (rules, system) not in self._rated:
                self._rated[rules, system] = correlations(system, effects)
                yield

    def _set_system(self, name: str) -> None:
        """Own tags begin as those of the system that was chosen before."""
        settings = self.profile.settings
        tags = settings.own_tags or system_of(settings).tags
        self._choose(own_system(tags, settings.own_start) if name == OWN else SYSTEMS[name])

    def _set_tag(self, value: int, tag: str) -> None:
        settings = self.profile.settings
        tags = [*settings.own_tags]
        tags[value - 1] = int(number) if (number := float(tag)).is_integer() else number
        try:
            self._choose(own_system(tags, settings.own_start))
        except PlanError:
            self._refuse(self.t("counting.tags.same"))

    def _set_start(self, text: str) -> None:
        try:
            self._choose(own_system(self.profile.settings.own_tags, read_start(text)))
        except (PlanError, ReadError):
            self._refuse(self.t("counting.tags.bad_start", limit=HIGHEST_COUNT), text)

    def _choose(self, system: System) -> None:
        self._refused = None
        self.profile.change_settings(**choose_system(system))

    def _refuse(self, why: str, start: str | None = None) -> None:
        self._refused = systems.TagsRefusal(why, start)
        self.say(why)
