"""The rules on the screen, and what each other choice would do to their house edge."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from soft17.engine import Rules
from soft17.engine.options import RULE_OPTIONS, Option, after_choice
from soft17.engine.tables import table_rules
from soft17.odds.as_dealt import dealt_edge, is_quick, known_dealt_edge, nearest_first
from soft17.odds.cache import OddsCache
from soft17.odds.search import Search

OptionChoice = tuple[str, object]
"""An option's name, and one of its values."""

_PLACES = {"cards": (0, 40), "dealer": (40, 60), "moves": (60, 200), "games": (200, 1000)}
_IN_ORDER = sorted(RULE_OPTIONS.values(), key=lambda option: option.place)
FOLDS = {
    fold: [option for option in _IN_ORDER if first <= option.place < end]
    for fold, (first, end) in _PLACES.items()
}
"""The options in each fold of the form, which follow from their `place`."""
_HELD_BY = {
    "original_bets_only": "busted_bets_too",
    "busted_bets_too": "original_bets_only",
    "twenty_one_wins": "bonuses",
}
"""Switches that cannot be flipped while another is on."""
_QUICK_A_REDRAW = 3


@dataclass
class TextField:
    """A text field's content, and the message that the screen shows under it."""

    text: str = ""
    answer: str = ""
    wrong: bool = False


class Draft:
    def __init__(self, cache: OddsCache, rules: Rules) -> None:
        self._cache = cache
        self.rules = rules
        self.edges: dict[OptionChoice, float] = {}
        """The house edge after each choice, for those computed so far."""
        self._choices = {
            fold: [
                (option.name, value)
                for option in options
                # The cut card is a drop-down, which has no room for figures.
                if option.name != "penetration" and self.is_open(option)
                for value in option.values
                if value != getattr(rules, option.name)
            ]
            for fold, options in FOLDS.items()
        }

    def choices(self, *folds: str) -> list[OptionChoice]:
        return [choice for fold in folds for choice in self._choices[fold]]

    def is_open(self, option: Option) -> bool:
        return not (option.unmet_need(self.rules) or self.contradiction(option.name))

    def contradiction(self, name: str) -> str:
        """Return the text key of the rule that a switch would contradict if it were flipped."""
        rules = self.rules
        if name == "peek" and not rules.hole_card:
            return "coach.rules.no_hole_card"
        if name == "peek" and rules.early_surrender:
            return f"coach.rules.{rules.surrender}"
        other = _HELD_BY.get(name, "")
        return f"casino.option.{other}" if other and getattr(rules, other) else ""

    def after(self, name: str, value: object) -> Rules:
        return table_rules(self.rules.table, after_choice(self.rules, {name: value}))

    def price(
        self, folds: Sequence[str], show: Callable[[], object], *, allow_slow: bool
    ) -> Search[None]:
        """Fill in `edges` for these folds, quickest first, and call `show` now and then.

        Skip the choices that need a full search unless `allow_slow`.
        """
        waiting: dict[Rules, list[OptionChoice]] = {}
        for choice in self.choices(*folds):
            if choice not in self.edges:
                rules = self.after(*choice)
                if (edge := known_dealt_edge(self._cache, rules)) is None:
                    waiting.setdefault(rules, []).append(choice)
                else:
                    self.edges[choice] = edge
                yield
        nearest = nearest_first(self.rules, waiting)
        nearest.sort(key=lambda other: (not is_quick(self._cache, other), self._is_rare(other)))
        for done, rules in enumerate(nearest):
            quick = is_quick(self._cache, rules)
            if quick or allow_slow:
                if not quick or done % _QUICK_A_REDRAW == 0:
                    show()
                edge = yield from dealt_edge(self._cache, rules)
                self.edges |= dict.fromkeys(waiting[rules], edge)
                # Looking the draft's own search up keeps it in the cache, for the next fold.
                is_quick(self._cache, self.rules)

    def _is_rare(self, other: Rules) -> bool:
        """Say whether a choice is one that few real tables have."""
        if other.decks != self.rules.decks:
            return other.decks in (3, 5, 7)
        if other.blackjack_pays != self.rules.blackjack_pays:
            return other.blackjack_pays in ("7:5", "2:1")
        return other.other_game > self.rules.other_game or (
            other.busted_bets_too > self.rules.busted_bets_too
        )


def shift(edge: float, other: float) -> float:
    """Subtract two edges in percentage points.

    Round first, so that it matches the figures shown.
    """
    return round(100 * other, 2) - round(100 * edge, 2)
