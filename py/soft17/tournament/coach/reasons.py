"""Why a bet or a move is advised, as a sum that the player can check against the felt."""

from typing import NamedTuple

from soft17.engine.boxes import PLAYER
from soft17.tournament.rules import SEATS
from soft17.tournament.standings import Standings

BET_CASES: dict[str, tuple[float, int]] = {
    "low": (-1, -1),
    "high": (1, 1),
    "double": (2, 1),
    "swing": (1, -1),
    "blackjack": (1.5, -1),
    "long_shot": (2, -1),
}
"""Ways that a round can go: how many bets the player nets, and how many each rival does."""


class BetReason(NamedTuple):
    case: str
    """One of `BET_CASES`."""
    lead: int
    """How far ahead of the best rival the player then ends. It is negative when behind."""
    high: int | None = None
    """If the bet takes the high as well as the low, this is its lead when every seat wins."""


class MoveReason(NamedTuple):
    """One way that the round can go after the move."""

    seat: int
    """The rival who is the greatest threat."""
    own: int
    theirs: int
    """The player's net and that rival's, in chips."""
    lead: int
    """How far ahead of that rival the player then ends."""


def lead_if(standings: Standings, case: str) -> int:
    """Return the player's lead over the best rival if the round goes this way."""
    own, theirs = BET_CASES[case]
    stacks, bets = standings.stacks, standings.bets
    best = max([stacks[seat] + theirs * bets[seat] for seat in SEATS[1:]])
    return stacks[PLAYER] + int(own * bets[PLAYER]) - best


def bet_reason(standings: Standings) -> BetReason:
    """Return the first case in which the bet wins, or else the last. Every seat has bet."""
    affordable = standings.stacks[PLAYER] // standings.bets[PLAYER]
    cases = [case for case, (own, _) in BET_CASES.items() if int(own) <= affordable]
    case = next((case for case in cases if lead_if(standings, case) >= 0), cases[-1])
    high = lead_if(standings, "high")
    return BetReason(case, lead_if(standings, case), high if case == "low" and high > 0 else None)
