"""The planner's screen."""

from functools import partial

from soft17.counting.player_plan import system_of
from soft17.counting.system_text import write_system
from soft17.counting.systems import HI_LO
from soft17.counting.typed import plain_amount, write_plan
from soft17.engine import CASINO
from soft17.engine.reading.shorthand import write_rules
from soft17.engine.rules import MOST_SIDE_BETS
from soft17.odds.cache import OddsCache
from soft17.odds.search import Search
from soft17.planning.mistakes import Mistakes, own_mistakes
from soft17.planning.typed import split_side_bets
from soft17.profile.profile import Profile
from soft17.web.features.plan import fields, view
from soft17.web.features.plan.form import (
    COUNTING_FIELDS,
    FIELDS,
    OTHER_STEPS,
    STEP_FIELDS,
    PlanForm,
    link_text,
)
from soft17.web.features.plan.last_trip import LastTrip
from soft17.web.features.plan.state import PlanAnswers
from soft17.web.shell.built_rounds import BuiltRounds
from soft17.web.shell.parts import Actions
from soft17.web.shell.screen import Screen
from soft17.web.shell.sharing import Sharing
from soft17.web.ui import Content, icon

_USUAL_STAKE = 10
_HI_LO = write_system(HI_LO)


class PlanScreen(Screen):
    name = "plan"
    place = "analyse"
    picture = icon("calendar-range")
    parameters = FIELDS
    profile: Profile
    sharing: Sharing
    built: BuiltRounds
    last: LastTrip
    cache: OddsCache

    def open(self) -> None:
        # A link ignores the last plan. Only a screen opened without parameters restores it.
        self._system = write_system(system_of(self.profile.settings))
        self.query = self.query or self._last_plan()
        self._answers = PlanAnswers()
        self._mistakes: Mistakes | None = None
        seat = self.profile.save.seats.get(CASINO.table)
        self._usual = seat.rules if seat else CASINO
        self._kept = {write_rules(one.rules): one.name for one in self.profile.settings.rule_sets}
        self.follow(self.built.loaded, self._recompute)
        self._recompute()
        if not self.last.query:
            self._remember()

    def draw(self) -> Content:
        working = self.working() or bool(self._form.plan and not self.built.ready)
        return view.planner(self.t, self._form, self._answers, working)

    def actions(self) -> Actions:
        setters: Actions = {f"plan-{name}": partial(self._set, name) for name in FIELDS}
        setters |= {
            f"plan-{name}": partial(self._set_step, name) for name in (*STEP_FIELDS, *OTHER_STEPS)
        }
        for at in range(MOST_SIDE_BETS):
            setters[f"plan-side-{at}"] = partial(self._choose_side_bet, at)
            setters[f"plan-stake-{at}"] = partial(self._stake_side_bet, at)
        return setters | {
            "plan-pick-rules": partial(self._pick, "rules"),
            "plan-pick-versus": partial(self._pick, "versus"),
            "plan-adopt": self._use_suggestion,
            "plan-cancel": lambda _: self.cancel(),
            "plan-work": lambda _: self._recompute(),
            "plan-share": self._share,
        }

    def _last_plan(self) -> dict[str, str]:
        """A ramp that was typed for another system is dropped, since its counts are not these."""
        query = dict(self.last.query)
        if query.get("play", "flat") == "flat" or query.get("system", _HI_LO) == self._system:
            return query
        kept = {name: text for name, text in query.items() if name not in COUNTING_FIELDS}
        return kept | {"system": self._system}

    def _set_step(self, name: str, text: str) -> None:
        if self._form.steps == STEP_FIELDS and "ramp" not in self.query:
            self._set(name, text)
        else:
            self._set("ramp", self._form.ramp_text(**{name: text}))

    def _set(self, name: str, text: str) -> None:
        # A link that counts and names no system means Hi-Lo. So the player's own is written in.
        if name == "play" and not self._form.counting and self._system != _HI_LO:
            self.query.setdefault("system", self._system)
        self.query[name] = link_text(name, text)
        self._recompute()
        self._remember()

    def _choose_side_bet(self, at: int, name: str) -> None:
        """A new side bet starts at the usual stake, and one that is swapped keeps its stake."""
        typed = split_side_bets(self._form.texts["side"])
        usual = plain_amount(min(_USUAL_STAKE, self._form.amounts.get("bet", _USUAL_STAKE)))
        typed[at : at + 1] = [(name, typed[at][1] if at < len(typed) else usual)] if name else []
        self._set_side_bets(typed)

    def _stake_side_bet(self, at: int, stake: str) -> None:
        typed = split_side_bets(self._form.texts["side"])
        self._set_side_bets(
            [(name, stake if n == at else was) for n, (name, was) in enumerate(typed)]
        )

    def _set_side_bets(self, typed: list[tuple[str, str]]) -> None:
        self._set("side", ",".join(f"{name}:{stake}" for name, stake in typed))

    def _remember(self) -> None:
        """Remember the fields. An invalid field keeps its last valid text."""
        earlier, wrong = self.last.query, self._form.errors
        if wrong.keys() & self._form.steps.keys():
            wrong = wrong | {"ramp": next(iter(wrong.values()))}
        good = {name: text for name, text in self.query.items() if name not in wrong}
        self.last.query = {name: earlier[name] for name in wrong if name in earlier} | good

    def _pick(self, name: str, choice: str) -> None:
        """Choose rules from the drop-down. "Other" starts from the current rules, in shorthand."""
        if choice == fields.OTHER:
            rules = self._form.rules.get(name)
            choice = write_rules(rules if rules and rules.adjustable else CASINO)
        self._set(name, choice)

    def _use_suggestion(self, _value: str) -> None:
        if (counter := self._answers.counter) and (found := counter.suggestion):
            texts = write_plan(counter.plan.counting._replace(ramp=found.ramp))
            self.query = {n: text for n, text in self.query.items() if n not in STEP_FIELDS}
            self.query["ramp"] = texts["ramp"]
            self._set("bet", texts["bet"])

    def _share(self, _value: str) -> None:
        self.query |= self._form.link_parameters
        self.sharing.share(self.link())

    def _recompute(self) -> None:
        self._form = form = PlanForm(self.query, self._usual, self._kept)
        self._answers.due, self._answers.progress = "rules", None
        self.cancel()
        if form.errors:
            self.say(" ".join(fields.error_text(self.t, form, name) for name in form.errors))
        if form.plan and self.built.ready:
            search = self._answers.work_out(
                self.cache, form, form.plan, self._own_mistakes(), self.redraw
            )
            self.work(search, self._announce)

    def _announce(self, _result: None) -> None:
        if self._answers.outlook and not self._form.errors:
            self.say(view.sentence(self.t, self._answers.outlook))

    def _own_mistakes(self) -> Search[Mistakes]:
        self._mistakes = self._mistakes or (yield from own_mistakes(self.profile.history.lines()))
        return self._mistakes
