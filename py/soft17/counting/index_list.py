"""Index plays as they are listed for the player, each with any move that takes precedence."""

from collections.abc import Sequence
from typing import NamedTuple

from soft17.counting.indexes import IndexPlay, amended
from soft17.engine import Move
from soft17.odds.charts import Chart

_ALWAYS_OPEN = (Move.HIT, Move.STAND)


class ListedPlay(NamedTuple):
    play: IndexPlay
    first: Move | None
    """A surrender or double that is made instead, where the hand allows it."""


def listed(chart: Chart, plays: Sequence[IndexPlay]) -> tuple[ListedPlay, ...]:
    """List the plays for a player who knows the chart and no other index plays."""
    return tuple(ListedPlay(play, _first(play, chart, plays)) for play in plays)


def _first(play: IndexPlay, chart: Chart, plays: Sequence[IndexPlay]) -> Move | None:
    if not play.cell or play.move not in _ALWAYS_OPEN or play.usual not in _ALWAYS_OPEN:
        return None
    rivals = [other for other in plays if other.cell == play.cell]
    # The move can change only at an index, so both sides of each index cover every count.
    counts = [count for other in rivals for count in (other.at - 1, other.at)]
    for count in filter(play.applies, counts):
        live = [other for other in rivals if other.applies(count)]
        if (move := amended(chart[play.cell][0], live, tuple(Move))) not in _ALWAYS_OPEN:
            return move
    return None
