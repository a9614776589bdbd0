"""Guidance on the bet before the last round. These are rules of thumb, not calculated chances."""

from typing import NamedTuple

from soft17.engine.boxes import PLAYER
from soft17.tournament.leagues import League
from soft17.tournament.rules import MAXIMUM, MINIMUM, SEATS, STEP
from soft17.tournament.standings import Standings

LATE = 2
"""With at most this many rounds to follow, it is time to take the lead."""
FAR_BEHIND = 300
"""With this gap to the leader, it is time to take the lead two rounds sooner."""


class BetEstimate(NamedTuple):
    bet: int
    plan: str
    """It is "wait", "cover", "chase", or "swing" if the bet cannot take the high."""
    seat: int
    """The rival with the most chips."""
    gap: int = 0
    """The player's lead if both win. For a swing, what the player gains if only the rival loses."""


def estimate_bet(league: League, standings: Standings) -> BetEstimate:
    stack = standings.stacks[PLAYER]
    seat = max(SEATS[1:], key=standings.stacks.__getitem__)
    lead = stack - standings.stacks[seat]
    if standings.rounds_after > LATE + 2 * (lead <= -FAR_BEHIND):
        return BetEstimate(MINIMUM, "wait", seat)

    def answer(bet: int) -> int:
        return league.take_bets(standings.with_bet(PLAYER, bet)).bets[seat]

    # This is the least that is ahead if both win.
    wanted = answer(MINIMUM) - lead + STEP
    bet = max(MINIMUM, min(wanted, MAXIMUM, stack // 2) // STEP * STEP)
    if (high := lead + bet - answer(bet)) > 0:
        return BetEstimate(bet, "cover" if lead > 0 else "chase", seat, high)
    return BetEstimate(bet, "swing", seat, bet + answer(bet))
