"""The screen's fields, read from its link. A field that cannot be read keeps its last value."""

from collections.abc import Callable, Mapping

from soft17.engine import Rules
from soft17.engine.reading.amounts import read_number
from soft17.engine.reading.rules import read_rules
from soft17.engine.reading.side_bets import read_pay, read_pays, read_side_bet
from soft17.engine.reading.text import ReadError
from soft17.engine.side_options import with_pays
from soft17.engine.wagers.paytable_bets import PAYTABLE_BETS
from soft17.planning.earnings import USUAL_PACE

AMOUNTS = {"stake": 10, "bet": 50, "pace": USUAL_PACE}
PARAMETERS = ("rules", "side", "pays", *AMOUNTS)
"""In the order in which a link is read: the pays belong to the side bet, at those rules."""
LARGEST_AMOUNT = 1_000_000_000


class SideBetForm:
    def __init__(self, table: Rules, query: Mapping[str, str]) -> None:
        """`table` is Casino's own rules, which are used unless the link names others."""
        self.table = self.rules = table
        self.rules_typed = ""
        self.bet = PAYTABLE_BETS[next(iter(table.side_bets or PAYTABLE_BETS))]
        self.amounts: dict[str, float] = dict(AMOUNTS)
        self.errors: dict[str, tuple[str, ReadError]] = {}
        """The text and the error of each field that could not be read."""
        for field in PARAMETERS:
            if query.get(field) and not (field == "pays" and "side" in self.errors):
                self.enter(field, query[field])

    @property
    def pays(self) -> tuple[float, ...]:
        return self.bet.pays(self.rules)

    @property
    def query(self) -> dict[str, str]:
        """The parameters that open the screen with the same answer."""
        amounts = {name: _plain(size) for name, size in self.amounts.items()}
        usual = self.pays == self.bet.usual_pays == self.bet.pays(self.table)
        pays = "" if usual and not self.rules_typed else "/".join(map(_plain, self.pays))
        query = {"rules": self.rules_typed, "side": self.bet.name, "pays": pays}
        changed = {name: amounts[name] for name in AMOUNTS if self.amounts[name] != AMOUNTS[name]}
        return {name: text for name, text in query.items() if text} | changed

    def enter(self, field: str, text: str) -> None:
        """Read one of `PARAMETERS`, or `pay-N` for the pay of line N."""
        readers: dict[str, Callable[[str], None]] = {
            "rules": self._read_rules,
            "side": self._read_side,
            "pays": lambda typed: self.set_pays(read_pays(typed, len(self.pays))),
        }
        self.errors.pop(field, None)
        try:
            if field in readers:
                readers[field](text)
            elif field in AMOUNTS:
                self.amounts[field] = _read_amount(text)
            else:
                pays = list(self.pays)
                pays[int(field.removeprefix("pay-"))] = read_pay(text)
                self.rules = with_pays(self.rules, self.bet.name, pays)
                self.errors.pop("pays", None)
        except ReadError as error:
            self.errors[field] = text, error

    def set_pays(self, pays: object) -> None:
        self.rules = with_pays(self.rules, self.bet.name, pays)
        self._forget_bad_pays()

    def hourly(self, edge: float, amount: str = "stake") -> float:
        """Return what a bet with this house edge costs in an hour."""
        return edge * self.amounts[amount] * self.amounts["pace"]

    def _read_side(self, text: str) -> None:
        self.bet = read_side_bet(text)
        self._forget_bad_pays()

    def _read_rules(self, text: str) -> None:
        """Keep the pays that were typed, unless the new rules come with their own for that bet."""
        rules = read_rules(self.table.table, text) if text else self.table
        for name, pays in (dict(self.rules.side_pays) | dict(rules.side_pays)).items():
            rules = with_pays(rules, name, pays)
        self.rules, self.rules_typed = rules, text

    def _forget_bad_pays(self) -> None:
        self.errors = {name: e for name, e in self.errors.items() if not name.startswith("pay")}


def _read_amount(text: str) -> float:
    if not 0 < (amount := read_number(text)) <= LARGEST_AMOUNT:
        raise ReadError("is out of range", "amount_range", limit=LARGEST_AMOUNT)
    return amount


def _plain(amount: float) -> str:
    return f"{amount:.9f}".rstrip("0").rstrip(".")
