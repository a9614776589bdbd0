"""The planner's screen."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from soft17.counting.checks import PlanError, check_amount
from soft17.counting.own_indexes import write_indexes
from soft17.counting.plan import CountingPlan
from soft17.counting.player_plan import choose_plan, indexes_of, system_of
from soft17.counting.ramps import counted_by, table_bet, with_base_bet
from soft17.counting.system_text import write_system
from soft17.counting.systems import HI_LO, OWN, SYSTEMS, System
from soft17.counting.typed import plain_amount, read_amount, write_plan
from soft17.engine import CASINO, Rules
from soft17.engine.reading.shorthand import write_rules
from soft17.engine.reading.text import ReadError
from soft17.engine.rules import MOST_SIDE_BETS
from soft17.engine.tables import options_of
from soft17.odds.cache import OddsCache
from soft17.odds.search import Search
from soft17.planning.by_count import by_count
from soft17.planning.mistakes import Mistakes, own_mistakes
from soft17.planning.typed import split_side_bets
from soft17.profile.counter import Ramp
from soft17.profile.profile import Profile
from soft17.web.features.plan import fields, view
from soft17.web.features.plan.form import (
    COUNTING_FIELDS,
    FIELDS,
    NAMED_RULES,
    STEP_FIELDS,
    SYSTEM_FIELDS,
    PlanForm,
    link_text,
)
from soft17.web.features.plan.last_trip import LastTrip
from soft17.web.features.plan.ramp_editor import RampEditingScreen
from soft17.web.features.plan.ramp_rows import table_bets_text
from soft17.web.features.plan.ramp_state import RampQuestion
from soft17.web.features.plan.state import PlanAnswers, ramp_question
from soft17.web.shell.background import Urgency
from soft17.web.shell.built_rounds import BuiltRounds
from soft17.web.shell.notices import Notices
from soft17.web.shell.parts import Actions
from soft17.web.shell.seating import Seating
from soft17.web.shell.sharing import Sharing
from soft17.web.table.state import TableState
from soft17.web.ui import Content, icon

_USUAL_STAKE = 10
_HI_LO = write_system(HI_LO)


class PlanScreen(RampEditingScreen):
    name = "plan"
    place = "analyse"
    picture = icon("calendar-range")
    parameters = FIELDS
    profile: Profile
    sharing: Sharing
    built: BuiltRounds
    last: LastTrip
    cache: OddsCache
    table: TableState
    seating: Seating
    notices: Notices

    def open(self) -> None:
        # A link ignores the last plan. Only a screen opened without parameters restores it.
        self._system = write_system(system_of(self.profile.settings))
        self.query = self.query or self._last_plan()
        self._answers = PlanAnswers()
        self._sound: CountingPlan | None = None
        """The last way to bet and play that could be read."""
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
        return view.planner(self.t, self._form, self._answers, working, self.refused)

    def actions(self) -> Actions:
        setters: Actions = {f"plan-{name}": partial(self._set, name) for name in FIELDS}
        setters |= {f"plan-pick-{name}": partial(self._pick_system, name) for name in SYSTEM_FIELDS}
        setters |= {f"plan-{name}": partial(self._recount, name) for name in ("rules", "system")}
        for at in range(MOST_SIDE_BETS):
            setters[f"plan-side-{at}"] = partial(self._choose_side_bet, at)
            setters[f"plan-stake-{at}"] = partial(self._stake_side_bet, at)
        return (
            super().actions()
            | setters
            | {
                "plan-bet": self._set_bet,
                "plan-play": self._set_play,
                "plan-plays": self._set_plays,
                "plan-set": self._set_at_table,
                "plan-pick-rules": partial(self._pick, "rules"),
                "plan-pick-versus": partial(self._pick, "versus"),
                "plan-adopt": self._use_suggestion,
                "plan-cancel": lambda _: self.cancel(),
                "plan-work": lambda _: self._recompute(),
                "plan-share": self._share,
            }
        )

    def ramp_on_show(self) -> Ramp | None:
        return self._asked.plan.ramp if self._asked else None

    def save_ramp(self, ramp: Ramp) -> None:
        self._write_ramp(ramp)
        self._changed()

    def _last_plan(self) -> dict[str, str]:
        """A ramp that was typed for another system is dropped, since its counts are not these."""
        query = dict(self.last.query)
        if query.get("play", "flat") == "flat" or query.get("system", _HI_LO) == self._system:
            return query
        kept = {name: text for name, text in query.items() if name not in COUNTING_FIELDS}
        if kept.get("bet") == "0":
            del kept["bet"]
        return kept | {"system": self._system, "boxes": kept.get("boxes", "1").partition(",")[0]}

    def _set(self, name: str, text: str) -> None:
        self.query[name] = link_text(name, text)
        self._changed()

    def _changed(self) -> None:
        self.refused = None
        self._recompute()
        self._remember()

    @property
    def _own_ramp(self) -> Ramp | None:
        """The ramp, unless it is still the usual one, which follows the bet and the system."""
        given = self.query.keys() & {"ramp", *STEP_FIELDS}
        return self._sound.ramp if self._sound and self._sound.ramp.steps and given else None

    def _write_ramp(self, ramp: Ramp) -> None:
        texts = write_plan(CountingPlan(self._form.system, ramp))
        self.query = {name: text for name, text in self.query.items() if name not in STEP_FIELDS}
        self.query |= {name: texts[name] for name in ("bet", "ramp", "boxes")}

    def _set_bet(self, text: str) -> None:
        """A new bet scales the ramp, also one that is put aside while bets are flat."""
        with suppress(PlanError, ReadError):
            check_amount("bet", bet := read_amount("bet", text))
            if ramp := self._own_ramp:
                boxes = self._form.texts["boxes"]  # They may have changed while bets were flat.
                self._write_ramp(with_base_bet(ramp, bet))
                self.query["boxes"] = boxes
                if not ramp.base.bet and self._form.counting:
                    return self._changed()
        return self._set("bet", text)

    def _set_play(self, play: str) -> None:
        form = self._form
        # A link that counts and names no system means Hi-Lo. So the player's own is written in.
        if not form.counting and self._system != _HI_LO:
            self.query.setdefault("system", self._system)
        if play == "flat":
            self.query["bet"] = link_text("bet", form.bet_text)
        self._set("play", play)
        if play == "indexes" and not self.query.get("indexes"):
            self._set("indexes", self._own_indexes(self._form.system))

    def _own_indexes(self, system: System, first: int | None = None) -> str:
        """Write the player's index plays for a system, with the changes made to that system's."""
        indexes = indexes_of(self.profile.settings._replace(count_system=system.id))
        return write_indexes(indexes if first is None else indexes._replace(first=first))

    def _set_plays(self, first: str) -> None:
        if counter := self._form.counter:
            self._set("indexes", write_indexes(counter.indexes._replace(first=int(first))))

    def _pick_system(self, name: str, choice: str) -> None:
        """Own tags start from the player's, or else from those of the system on show."""
        settings, text = self.profile.settings, ""
        if choice == OWN and settings.own_tags:
            text = write_system(system_of(settings._replace(count_system=OWN)))
        elif choice:
            text = write_system(SYSTEMS.get(choice) or System(OWN, self._form.system.tags))
        (self._recount if name == "system" else self._set)(name, text)

    def _recount(self, name: str, text: str) -> None:
        """Change the rules or the system, and put the plan in the counts that then apply."""
        before, ramp = self._sound, self._own_ramp
        self.query[name] = text
        form = PlanForm(self.query, self._usual, self._kept)
        if before and form.counter and form.counting and (rules := form.rules["rules"]):
            if ramp and (moved := counted_by(ramp, form.system, rules)) != ramp:
                self._write_ramp(moved)
            if form.system.id != before.system.id and before.indexes.used:
                self.query["indexes"] = self._own_indexes(form.system, before.indexes.first)
        self._changed()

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
        good = {name: text for name, text in self.query.items() if name not in wrong}
        self.last.query = {name: earlier[name] for name in wrong if name in earlier} | good

    def _pick(self, name: str, choice: str) -> None:
        """Choose rules from the drop-down. "Other" starts from the current rules, in shorthand."""
        if choice == fields.OTHER:
            rules = self._form.rules.get(name)
            choice = write_rules(rules if rules and rules.adjustable else CASINO)
        (self._recount if name == "rules" else self._set)(name, choice)

    def _use_suggestion(self, _value: str) -> None:
        if self._asked and (found := self._answers.ramp.suggestions.get(self._asked.wish)):
            self.save_ramp(found.ramp)

    def _set_at_table(self, suggested: str) -> None:
        """Make this the player's plan at Casino, under these rules, and show its ramp there."""
        if suggested:
            self._use_suggestion("")
        if not self._asked:
            return
        rules, plan = self._asked.rules, self._asked.plan
        if any(table_bet(rules, step.bet) != step.bet for step in plan.ramp.played):
            self.notices.toast(table_bets_text(self.t, rules))
        elif not self._change_table(rules):
            self.notices.toast(self.t("plan.counters.in_round"))
        else:
            self.profile.change_settings(**choose_plan(self.profile.settings, plan, rules))
            self.sheet.stay_open_for(lambda: self.seating.enter(CASINO.table))
            self.sheet.open("ramp")
            self.notices.toast(self.t("plan.ramp.is_set"))

    def _change_table(self, rules: Rules) -> bool:
        """Give Casino these rules, beside its side bets. Return False if a round is in the way."""
        seat = self.profile.save.seat(CASINO.table)
        if seat.rules.main_game == rules.main_game:
            return True
        if not (self.table.betting if seat is self.table.seat else not seat.in_round):
            return False
        sides = seat.rules.side_bets, seat.rules.side_pays
        seat.change_rules(options_of(replace(rules, side_bets=sides[0], side_pays=sides[1])))
        self.profile.save_seat(seat)
        return True

    def _share(self, _value: str) -> None:
        self.query |= self._form.link_parameters
        self.sharing.share(self.link())

    def _recompute(self) -> None:
        self._form = form = PlanForm(self.query, self._usual, self._kept)
        self._asked: RampQuestion | None = ramp_question(form)
        if form.counting or not self._sound:
            self._sound = form.counter or self._sound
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
        self._prepare_ramp()

    def _prepare_ramp(self) -> None:
        """Cut a preset's shoe by count ahead of time, so that a first ramp shows at once.

        Other rules and systems take seconds, which a visitor who does not count should not pay.
        """
        plan = self._form.plan
        if not plan or self._form.counting or self._system != _HI_LO:
            return
        if plan.rules.penetration and plan.rules.main_game in NAMED_RULES.values():
            search = by_count(self.cache, plan.rules, plan.counting)
            self.work(search, name="ramp", urgency=Urgency.LATER)

    def _own_mistakes(self) -> Search[Mistakes]:
        self._mistakes = self._mistakes or (yield from own_mistakes(self.profile.history.lines()))
        return self._mistakes
