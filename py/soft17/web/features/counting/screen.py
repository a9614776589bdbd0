"""The screen where the player sets up counting."""

from functools import partial

from soft17.counting.indexes import key_count, removals
from soft17.counting.player_plan import plan_of, switch_ramp, system_of
from soft17.counting.ramps import with_step
from soft17.odds.cache import OddsCache
from soft17.odds.effects import BOOK_RULES, Effects, round_effects
from soft17.odds.search import Search
from soft17.profile.counter import MOST_STEPS
from soft17.profile.profile import Profile
from soft17.web.features.counting import view
from soft17.web.features.counting.ramp import RampFigures
from soft17.web.shell.background import Urgency
from soft17.web.shell.built_odds import BuiltOdds
from soft17.web.shell.built_rounds import BuiltRounds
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
    rounds: BuiltRounds
    cache: OddsCache

    def open(self) -> None:
        self._ramp = RampFigures(self.cache, self, self.rounds)
        self._effects: Effects | None = None
        self.built.when_ready(lambda: self.work(self._compute(), urgency=Urgency.SOON))

    def draw(self) -> Content:
        rules, training = self.table.seat.rules, self.trainer.training
        earned = self._ramp.draw(self.table.seat, self.profile.settings)
        shown = self.profile.settings, rules, training, self._effects, earned
        key = key_count(self.cache, rules, system_of(self.profile.settings).on(rules))
        return view.counting(self.t, *shown, key_count=key, at_ramp=self.value == "ramp")

    def actions(self) -> Actions:
        choose = self.profile.change_settings
        return {f"ramp-{i}": partial(self._set_step, i) for i in range(MOST_STEPS + 1)} | {
            "set-system": lambda name: choose(count_system=name),
            "set-show-count": lambda on: choose(show_count=bool(on)),
            "set-check-count": lambda on: choose(check_count=bool(on)),
            "set-ramp": lambda on: choose(**switch_ramp(self.profile.settings, bool(on))),
        }

    def _compute(self) -> Search[None]:
        self._effects = yield from round_effects(self.cache, BOOK_RULES)
        self.redraw()
        yield from removals(self.cache, self.table.seat.rules)
        self.built.keep()

    def _set_step(self, index: int, bet: str) -> None:
        ramp = plan_of(self.profile.settings, self.table.seat.rules).ramp
        count, step = ramp.steps[index - 1] if index else (None, ramp.base)
        self.profile.change_settings(ramp=with_step(ramp, count, step._replace(bet=int(bet))))
