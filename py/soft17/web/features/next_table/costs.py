"""What a table costs next to the known games, and how much each missing answer could change it."""

from typing import NamedTuple

from soft17.engine import Rules
from soft17.odds.as_dealt import dealt_edge, nearest_first
from soft17.odds.cache import OddsCache
from soft17.odds.search import Search
from soft17.web.features.next_table.questions import Survey
from soft17.web.ui.advice import PRESET_RULES


class Doubt(NamedTuple):
    question: str
    swing: float
    """The most that its answer could move the edge, either way."""


def biggest_doubt(cache: OddsCache, survey: Survey) -> Search[Doubt]:
    """Return the unanswered question that matters most. The survey must have one."""
    edge = yield from dealt_edge(cache, survey.rules)
    about = {rules: q for q in survey.unknown for rules in survey.alternatives(q)}
    doubts = [Doubt(survey.unknown[0], 0.0)]
    for rules in nearest_first(survey.rules, about):
        doubts.append(Doubt(about[rules], abs((yield from dealt_edge(cache, rules)) - edge)))
    return max(doubts, key=lambda doubt: doubt.swing)


def other_presets(cache: OddsCache, rules: Rules) -> Search[dict[str, float]]:
    """Return the edge of each preset but the one with these rules. The build has them ready."""
    edges = {}
    for name, preset in PRESET_RULES.items():
        if preset != rules:
            edges[name] = yield from dealt_edge(cache, preset)
    return edges
