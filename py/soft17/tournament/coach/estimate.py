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
    """It is "wait", "cover" or "chase"."""
    seat: int
    """The rival with the most chips."""
    lead: int
    """How far the player is ahead of that rival now."""


def estimate_bet(league: League, standings: Standings) -> BetEstimate:
    stack = standings.stacks[PLAYER]
    seat = max(SEATS[1:], key=standings.stacks.__getitem__)
    lead = stack - standings.stacks[seat]
    if standings.rounds_after > LATE + 2 * (lead <= -FAR_BEHIND):
        return BetEstimate(MINIMUM, "wait", seat, lead)
    theirs = league.take_bets(standings.with_bet(PLAYER, MINIMUM)).bets[seat]
    # This is the least that is ahead if both win.
    plan, wanted = "cover" if lead > 0 else "chase", theirs - lead + STEP
    most = min(MAXIMUM, stack // 2)
    return BetEstimate(max(MINIMUM, min(wanted, most) // STEP * STEP), plan, seat, lead)
