"""How the rivals bet and play.

Every style is a function of whole numbers that the player can see too. Saves and links are replayed
through these functions, so a released one never changes: add a new rival instead.
"""

from collections.abc import Callable, Sequence

from soft17.engine import Move, total_of
from soft17.tournament.book import book_move
from soft17.tournament.rules import MAXIMUM, MINIMUM, START, STEP
from soft17.tournament.standings import Standings

Legal = tuple[Move, ...]
MovePolicy = Callable[[Standings, int, Sequence[int], int, Legal], Move]


def timid_bet(standings: Standings, seat: int) -> int:
    return 20 if standings.stacks[seat] >= START else MINIMUM


def timid_move(
    _standings: Standings, _seat: int, values: Sequence[int], up: int, legal: Legal
) -> Move:
    """Never risk a bust or a second stake."""
    best, soft = total_of(values)
    if best >= 12 and not soft:
        return Move.STAND
    return book_move(values, up, _without(legal, Move.DOUBLE, Move.SPLIT))


def reckless_bet(standings: Standings, seat: int) -> int:
    return standings.stacks[seat] // 2


def reckless_move(
    _standings: Standings, _seat: int, values: Sequence[int], _up: int, legal: Legal
) -> Move:
    """Split every pair, double on 8 to 12, and draw to 17, whatever the dealer shows."""
    best = total_of(values).best
    if Move.SPLIT in legal:
        return Move.SPLIT
    if Move.DOUBLE in legal and 8 <= best <= 12:
        return Move.DOUBLE
    return Move.HIT if best < 17 else Move.STAND


def flat_bet(_standings: Standings, _seat: int) -> int:
    return 50


def chart_move(
    _standings: Standings, _seat: int, values: Sequence[int], up: int, legal: Legal
) -> Move:
    return book_move(values, up, legal)


def chaser_bet(standings: Standings, seat: int) -> int:
    """Bet the gap to the leader and 20 more, up to 200."""
    return min(max(standings.stacks) - standings.stacks[seat] + 20, 200)


def contrary_bet(standings: Standings, seat: int) -> int:
    """Bet against the field: the minimum where that leads if all lose, and otherwise to pass it."""
    if standings.rounds_after and _low(standings, seat) >= MINIMUM:
        return MINIMUM
    return _bet_for_the_lead(standings, seat)


def patient_bet(standings: Standings, seat: int) -> int:
    """Bet the minimum until the last three rounds."""
    return MINIMUM if standings.rounds_after >= 3 else _bet_for_the_lead(standings, seat)


def shark_move(
    standings: Standings, seat: int, values: Sequence[int], up: int, legal: Legal
) -> Move:
    return shark_policy(standings, seat)(standings, seat, values, up, legal)


def shark_policy(standings: Standings, seat: int) -> MovePolicy:
    """Play the chart. In the last round without the low, never surrender, and double if forced.

    Only this choice depends on the standings. Every policy but `shark_move` ignores them.
    """
    stack, bet = standings.stacks[seat], standings.bets[seat]
    if standings.rounds_after or bet <= _low(standings, seat):
        return chart_move
    forced = stack < max(standings.stacks) and bet < _high(standings, seat) <= 2 * bet
    return forced_move if forced else _no_surrender_move


def _no_surrender_move(
    _standings: Standings, _seat: int, values: Sequence[int], up: int, legal: Legal
) -> Move:
    return book_move(values, up, _without(legal, Move.SURRENDER))


def forced_move(
    standings: Standings, seat: int, values: Sequence[int], up: int, legal: Legal
) -> Move:
    move = _no_surrender_move(standings, seat, values, up, legal)
    best, soft = total_of(values)
    if Move.DOUBLE in legal and move is not Move.SPLIT and (soft or best < 17):
        return Move.DOUBLE
    return move


def _bet_for_the_lead(standings: Standings, seat: int) -> int:
    """Take the high, or else the low, or else leave enough to double. Always hold back a chip."""
    stack = standings.stacks[seat]
    most = min(MAXIMUM, stack - MINIMUM)
    high, low = _high(standings, seat), _low(standings, seat)
    if high <= most:
        return high
    if low >= MINIMUM:
        return min(low, most)
    half = min(most, stack // 2 // STEP * STEP)
    return half if standings.rounds_after or high <= 2 * half else most


def _high(standings: Standings, seat: int) -> int:
    """Return the least bet that ends ahead if every seat wins."""
    best = max([stack + bet for stack, bet in _field(standings, seat)])
    return (best - standings.stacks[seat]) // STEP * STEP + STEP


def _low(standings: Standings, seat: int) -> int:
    """Return the most that can be bet and still end ahead if every seat loses."""
    best = max([stack - bet for stack, bet in _field(standings, seat)])
    return (standings.stacks[seat] - best - 1) // STEP * STEP


def _field(standings: Standings, seat: int) -> list[tuple[int, int]]:
    """Return the other seats' stacks and bets. One that has yet to bet is given a likely bet."""
    guess = 50 if standings.rounds_after else 100
    stacks, bets = standings.stacks, standings.bets
    others = [other for other in standings.order if other != seat]
    return [(stacks[other], bets[other] or min(guess, stacks[other])) for other in others]


def _without(legal: Legal, *moves: Move) -> Legal:
    return tuple([move for move in legal if move not in moves])
