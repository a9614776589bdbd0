"""Decides how big a celebration a round's result gets."""

from typing import NamedTuple

from soft17.engine import Result
from soft17.engine.wagers.jackpot import JACKPOT, TIERS, Tier

BIG_PRIZE = 50
"""A prize of at least this many opening bets gets the full celebration."""


class Cheer(NamedTuple):
    big: Tier | None = None
    """The prize tier, if it is big enough for a celebration that covers the felt."""
    sparks: int = 0
    new_best: bool = False


def cheer(result: Result, new_best: bool) -> Cheer:
    """Choose the celebration. A round that gained no points gets none, whatever its cards."""
    if result.net <= 0:
        return Cheer()
    won = [(settled.wager, settled.line) for settled in result.side_bets if settled.net > 0]
    for tier in TIERS:
        if (JACKPOT.name, tier.line) in won and tier.times >= BIG_PRIZE:
            return Cheer(tier, 0, new_best)
    return Cheer(
        None, 12 * (result.blackjacks > 0 and result.main > 0) + 10 * bool(result.prize), new_best
    )
