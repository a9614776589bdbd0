"""How the rivals take a round, for the page to show as a word or a look."""

from enum import StrEnum

from soft17.engine import Outcome
from soft17.tournament.game import Tournament
from soft17.tournament.rules import MINIMUM
from soft17.tournament.standings import Standings, places

BIG = 200
"""A bet, a win or a loss of this many chips is worth a remark."""


class Reaction(StrEnum):
    """The value is a catalogue key. Where several fit a round, the first listed is given."""

    CHAMPION = "champion"
    OUT = "out"
    TOOK_LEAD = "took_lead"
    LOST_LEAD = "lost_lead"
    BLACKJACK = "blackjack"
    BIG_WIN = "big_win"
    BIG_LOSS = "big_loss"
    BUST = "bust"
    BIG_BET = "big_bet"


def bet_reactions(standings: Standings) -> dict[int, Reaction]:
    """Return by seat the reactions to the bets placed so far."""
    return {
        seat: Reaction.BIG_BET for seat, bet in enumerate(standings.bets) if seat and bet >= BIG
    }


def round_reactions(tournament: Tournament, number: int) -> dict[int, Reaction]:
    """Return by seat the reactions to a settled round, from 1. Show them after its last event."""
    before, after = tournament.history[number - 1 : number + 1]
    last = tournament.over and number == len(tournament.rounds)
    led, leads = _sole_leader(before), _sole_leader(after)
    reactions = {}
    for box in tournament.rounds[number - 1].visible.boxes:
        seat, outcomes = box.owner, {hand.outcome for hand in box.settled.values()}
        fits = {
            Reaction.CHAMPION: last and places(after)[seat] == 1,
            Reaction.OUT: after[seat] < MINIMUM,
            Reaction.TOOK_LEAD: seat == leads != led,
            Reaction.LOST_LEAD: seat == led and places(after)[seat] > 1,
            Reaction.BLACKJACK: Outcome.BLACKJACK in outcomes,
            Reaction.BIG_WIN: box.hands_net >= BIG,
            Reaction.BIG_LOSS: box.hands_net <= -BIG,
            Reaction.BUST: outcomes == {Outcome.BUST},
        }
        if seat and any(fits.values()):
            reactions[seat] = next(reaction for reaction, fit in fits.items() if fit)
    return reactions


def _sole_leader(stacks: tuple[int, ...]) -> int | None:
    return stacks.index(max(stacks)) if stacks.count(max(stacks)) == 1 else None
