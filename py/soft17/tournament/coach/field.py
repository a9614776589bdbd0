"""What the coach knows of a rival: its policy, and what it can pay for."""

from soft17.tournament import styles
from soft17.tournament.leagues import League
from soft17.tournament.rules import MINIMUM
from soft17.tournament.standings import Standings


def policy_of(league: League, standings: Standings, seat: int) -> styles.MovePolicy:
    """Return a policy that plays as the rival will in this round, and ignores the standings."""
    move = league.rival(seat).move
    return styles.shark_policy(standings, seat) if move is styles.shark_move else move


def spare_bets(standings: Standings, seat: int) -> int:
    """Return how many doubles and splits the seat can pay for."""
    return standings.stacks[seat] // standings.bets[seat] - 1


def best_out(standings: Standings) -> int:
    """Return the most chips that a seat which is out has kept. Five still beat none."""
    return max([stack for stack in standings.stacks if stack < MINIMUM], default=0)
