"""Parses the planner's fields into a plan, and collects their errors."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from soft17.counting.checks import PlanError
from soft17.counting.indexes import usual_ramp
from soft17.counting.own_indexes import read_indexes
from soft17.counting.plan import CountingPlan, counting_plan
from soft17.counting.ramps import Boxes
from soft17.counting.system_text import read_system
from soft17.counting.systems import HI_LO, System
from soft17.counting.typed import plain_amount, read_amount, read_boxes, split_ramp
from soft17.engine import CASINO, TABLES, Rules
from soft17.engine.reading.amounts import has_space
from soft17.engine.reading.rules import read_rules, read_table
from soft17.engine.reading.shorthand import write_rules
from soft17.engine.reading.text import ReadError, plain, quoted
from soft17.engine.rules import MOST_BOXES
from soft17.planning.earnings import MOST_AN_HOUR, USUAL_PACE
from soft17.planning.plans import MOST_ROUNDS, Plan
from soft17.planning.typed import read_side_bets
from soft17.profile.counter import HIGHEST_COUNT
from soft17.web.ui.advice import PRESET_RULES

AMOUNTS = {"bankroll": "500", "bet": "10", "hours": "10", "pace": str(USUAL_PACE)}
CHOICES = {
    "risk": ("5", ("1", "5", "10", "25")),
    "play": ("flat", ("flat", "ramp", "indexes")),
    "spread": ("8", ("4", "8", "12", "16", "20")),
}
"""For each field with fixed choices, its default and the values on offer."""
STEP_FIELDS = {f"at{count}": count for count in (2, 3, 4, 5)}
"""A link may change single steps of the usual ramp. Any other ramp is given whole, as `ramp`."""
SYSTEM_FIELDS = ("system", "versus_system")
COUNTING_FIELDS = (*SYSTEM_FIELDS, "ramp", "indexes", *STEP_FIELDS)
FIELDS = ("rules", "versus", *AMOUNTS, *CHOICES, "boxes", *COUNTING_FIELDS, "side")
_OTHER_RISKS = r"[1-9]|[1-4]\d|50"
"""A link may give any whole percentage up to 50."""

NAMED_RULES = PRESET_RULES | {name: rules for name, rules in TABLES.items() if not rules.adjustable}


def typed_rules(rules: Rules) -> str:
    """Name the rules as their field takes them. Of the side bets, only changed pays matter."""
    rules = replace(rules, side_bets=())
    named = (name for name, known in NAMED_RULES.items() if known == rules)
    return next(named, "") or write_rules(rules)


class PlanForm:
    """Parses a query. An invalid field goes in `errors`, and whatever depends on it is None."""

    def __init__(self, query: Mapping[str, str], usual: Rules, kept: Mapping[str, str]) -> None:
        self.kept = kept
        """The names of the player's own rule sets, by their shorthand."""
        self.errors: dict[str, PlanError | ReadError] = {}
        self.texts = {"rules": typed_rules(usual), "versus": "", "side": ""} | AMOUNTS
        self.texts |= dict.fromkeys(COUNTING_FIELDS, "") | {"boxes": "1"}
        self.amounts: dict[str, float] = {}
        """The amounts that were parsed, by field name."""
        self.texts |= {name: default for name, (default, _) in CHOICES.items()}
        if query.keys() & {"spread", "ramp", *STEP_FIELDS}:
            self.texts["play"] = "ramp"
        if query.get("indexes"):
            self.texts["play"] = "indexes"
        self.texts |= {name: query[name] for name in FIELDS if name in query}
        if not self.texts["rules"].strip():
            self.texts["rules"] = typed_rules(usual)
        self.risk = int(self._choice("risk")) / 100
        self.counting = self._choice("play") != "flat" or "play" in self.errors
        self.spread = int(self._choice("spread") if self.counting else CHOICES["spread"][0])
        self.rules = {name: self._rules(name) for name in ("rules", "versus") if self.texts[name]}
        bankroll, bet, self.hours, self.pace = map(self._amount, AMOUNTS)
        self.system = self._system("system") or HI_LO.on(self.rules["rules"] or CASINO)
        self.rival_system = self._system("versus_system")
        bets = self._bets(query, bankroll, bet) if self.counting else {}
        self.side_bets = self._side_bets()
        self.counter = self._counter(bet, bets)
        """How to bet and play. It may be known even where the trip as a whole is refused."""
        self.bet_text = self.texts["bet"]
        if self.counter and not bet:
            # Where the ramp begins by sitting out, the field shows the first bet that is made.
            self.amounts["bet"] = self.counter.ramp.played[0].bet
            self.bet_text = plain_amount(self.amounts["bet"])
        self.plan = self._plan(bankroll)
        self.rival = self._rival()

    @property
    def link_parameters(self) -> dict[str, str]:
        """The parameters that a link needs to give anyone the same answer."""
        unused = (*STEP_FIELDS,) if self.counting else ("play", "spread", *COUNTING_FIELDS)
        unused += ("boxes",) * (self.texts["boxes"] == "1")
        return {
            name: self.texts[name] for name in FIELDS if self.texts[name] and name not in unused
        }

    def _system(self, name: str) -> System | None:
        if not (self.counting and self.texts[name]):
            return None
        try:
            return read_system(self.texts[name]).on(self.rules["rules"] or CASINO)
        except (PlanError, ReadError) as error:
            self.errors[name] = error
            return None

    def _bets(self, query: Mapping[str, str], bankroll: float, bet: float) -> dict[int, float]:
        try:
            if not (typed := split_ramp(self.texts["ramp"])):
                # Until a step is changed, it follows the bet: 2, 4, 6 and 8 times.
                linked = query.keys() & STEP_FIELDS.keys()
                ramp = usual_ramp(HI_LO if linked else self.system, self.rules["rules"] or CASINO)
                usual = {n: max(bet, min(bankroll, step.bet * bet)) for n, step in ramp.steps}
                typed = {n: query.get(f"at{n}", plain_amount(usual[n])) for n in usual}
                self.texts["ramp"] = ",".join(f"{count}={text}" for count, text in typed.items())
            return {n: read_amount("ramp bet", text, or_zero=True) for n, text in typed.items()}
        except (PlanError, ReadError) as error:
            self.errors["ramp"] = error
            return {}

    def _boxes(self) -> Boxes:
        try:
            boxes = read_boxes(self.texts["boxes"])
        except (PlanError, ReadError):
            self.errors["boxes"] = PlanError("boxes", "boxes", "cannot be read", MOST_BOXES)
            return 1
        return boxes if self.counting or isinstance(boxes, int) else boxes[-HIGHEST_COUNT]

    def _rules(self, name: str) -> Rules | None:
        if named := NAMED_RULES.get(self.texts[name]):
            return named
        with suppress(ReadError):
            return TABLES[read_table(self.texts[name])]
        try:
            return read_rules("casino", self.texts[name])
        except ReadError as error:
            self.errors[name] = error
            return None

    def _choice(self, name: str) -> str:
        """Parse a choice, ignoring case.

        For an unknown one, record an error and use the default.
        """
        default, offered = CHOICES[name]
        typed = self.texts[name]
        with suppress(ReadError):
            value = plain(typed, name).lower().rstrip(" %")
            if value in offered or (name == "risk" and re.fullmatch(_OTHER_RISKS, value)):
                self.texts[name] = value
                return value
        message = f"{name} must be one of {', '.join(offered)}"
        self.errors[name] = ReadError(message, "choice", text=quoted(typed))
        return default

    def _amount(self, name: str) -> float:
        sits_out = name == "bet" and self.counting and bool(self.texts["ramp"])
        try:
            amount = read_amount(name, self.texts[name], or_zero=sits_out)
        except (PlanError, ReadError) as error:
            self.errors[name] = error
            return 0
        if name == "bet" and has_space(self.texts[name]):
            self.errors[name] = ReadError("bet must be one amount", "spaced_bet")
            return 0
        self.amounts[name] = amount
        return amount

    def _side_bets(self) -> dict[str, float]:
        try:
            return read_side_bets(self.texts["side"])
        except (PlanError, ReadError) as error:
            self.errors["side"] = error
            return {}

    def _counter(self, bet: float, bets: Mapping[int, float]) -> CountingPlan | None:
        rules, boxes = self.rules["rules"], self._boxes()
        if not rules or self.errors.keys() & {"bet", "boxes", "play", "ramp", "system"}:
            return None
        try:
            typed = read_indexes((self.counting and self.texts["indexes"]) or True)
            indexes = self.texts["play"] == "indexes" and typed
            plan = counting_plan(rules, bet, bets, boxes, self.system, indexes)
            return plan._replace(lenient=True)
        except PlanError as error:
            self._refuse(error)
        except ReadError as error:
            self.errors["indexes"] = error
        return None

    def _plan(self, bankroll: float) -> Plan | None:
        rules = self.rules["rules"]
        if not (rules and self.counter) or self.errors.keys() - {"versus", "versus_system"}:
            return None
        try:
            return Plan(rules, bankroll, self._rounds(), self.counter, self.side_bets)
        except PlanError as error:
            self._refuse(error)
            return None

    def _refuse(self, error: PlanError) -> None:
        field = {"side_bets": "side", "ramp bet": "ramp"}.get(error.field, error.field)
        self.errors["play" if error.cause == "shuffled" else field] = error

    def _rounds(self) -> int:
        if self.pace > MOST_AN_HOUR:
            raise PlanError("pace", "most", "is too fast", MOST_AN_HOUR)
        if self.hours > MOST_ROUNDS / self.pace:
            raise PlanError("hours", "rounds", "are too many", MOST_ROUNDS)
        return max(1, round(self.hours * self.pace))

    def _rival(self) -> Plan | None:
        try:
            rules = self.rules.get("versus")
            if not (self.plan and rules):
                return None
            return replace(self.plan, rules=rules, counting=self.plan.counting.on(rules))
        except PlanError as error:
            self.errors["versus"] = error
            return None


def link_text(name: str, text: str) -> str:
    """Convert a field's text for the URL, where `bet` must not contain a space."""
    if name == "bet" and has_space(text):
        with suppress(PlanError, ReadError):
            return str(read_amount(name, text))
    return text
