"""The rules on the screen, and what each other choice would do to their house edge."""

from collections.abc import Callable
from dataclasses import dataclass

from soft17.engine import Rules
from soft17.engine.options import RULE_OPTIONS, after_choice
from soft17.engine.tables import table_rules
from soft17.odds.as_dealt import dealt_edge, is_quick, known_dealt_edge, nearest_first
from soft17.odds.cache import OddsCache
from soft17.odds.search import Search

OptionChoice = tuple[str, object]
"""An option's name, and one of its values."""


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
        self.choices: list[OptionChoice] = [
            (name, value)
            for name, option in RULE_OPTIONS.items()
            # The cut card is a drop-down, which has no room for figures.
            if name != "penetration" and not option.unmet_need(rules)
            for value in option.values
            if value != getattr(rules, name)
        ]
        self.edges: dict[OptionChoice, float] = {}
        """The house edge after each choice, for those computed so far."""

    def after(self, name: str, value: object) -> Rules:
        return table_rules(self.rules.table, after_choice(self.rules, {name: value}))

    def price(self, found: Callable[[], object], *, allow_slow: bool) -> Search[None]:
        """Fill in `edges`, quickest first.

        Skip those that need a full search unless `allow_slow`.
        """
        waiting: dict[Rules, list[OptionChoice]] = {}
        for choice in self.choices:
            rules = self.after(*choice)
            if (edge := known_dealt_edge(self._cache, rules)) is None:
                waiting.setdefault(rules, []).append(choice)
            else:
                self.edges[choice] = edge
            yield
        nearest = nearest_first(self.rules, waiting)
        for rules in sorted(nearest, key=lambda other: not is_quick(self._cache, other)):
            if allow_slow or is_quick(self._cache, rules):
                found()
                self.edges |= dict.fromkeys(
                    waiting[rules], (yield from dealt_edge(self._cache, rules))
                )


def shift(edge: float, other: float) -> float:
    """Subtract two edges in percentage points.

    Round first, so that it matches the figures shown.
    """
    return round(100 * other, 2) - round(100 * edge, 2)
