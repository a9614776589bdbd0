"""Which hands a drill asks, and when a leak comes back."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from soft17.career.fields import LARGEST
from soft17.career.ledger import Leak
from soft17.career.training import RESTS, Memory, Training
from soft17.engine.cards import DECK, NO_CARDS, Card
from soft17.engine.hands import Hand
from soft17.engine.jackpot import POOL_START
from soft17.engine.moves import Move, allowed_moves
from soft17.engine.position import Position
from soft17.engine.rules import Rules
from soft17.odds.advice import Advice
from soft17.odds.charts import Cell, Kind, cell_hands, chart_cells, chart_move
from soft17.odds.fresh import known_survey

BET = 100
"""Nothing is staked, but a cost reads best against a round figure."""

_ROWS = {Kind.HARD: range(8, 18), Kind.SOFT: range(13, 21), Kind.PAIR: range(1, 11)}
"""The other totals play themselves."""


def cells_to_drill(kind: Kind, count: int, rng: Random) -> list[Cell]:
    cells = [cell for cell in chart_cells(True) if cell.kind is kind and cell.row in _ROWS[kind]]
    return rng.sample(cells, count)


def position_in(cell: Cell, rules: Rules, rng: Random) -> Position:
    """Two cards that make the cell's hand, off the top of a fresh shoe."""
    cards: list[Card] = []
    for value in (*rng.sample(rng.choice(cell_hands(cell)), 2), cell.up):
        cards.append(rng.choice([c for c in DECK if c.value == value and c not in cards]))
    hand = Hand(tuple(cards[:2]), BET)
    moves = allowed_moves(rules, hand.values)
    return Position(
        rules=rules,
        hands=(hand,),
        active=0,
        up=cards[2],
        seen=NO_CARDS,
        legal=tuple(move for move in moves if move is not Move.SPLIT or cell.kind is Kind.PAIR),
        bet=BET,
        balance=rules.start,
        insurance=0,
        jackpot=False,
        pool=POOL_START,
        received=hand.cards,
    )


def is_right(position: Position, advice: Advice, move: Move) -> bool:
    """The chart's move passes too, even where these very cards are an exception to it."""
    survey = known_survey(position.rules)
    return not advice.is_mistake(move) or bool(
        survey and move is chart_move(survey.chart, position)
    )


class Lesson(NamedTuple):
    """A leak, and where it stands in its schedule."""

    cell: Cell
    lost: float
    step: int
    wait: int
    """Seconds until it is due."""


def lessons(
    training: Training, rules: Rules, leaks: Mapping[Cell, Leak], now: float
) -> list[Lesson]:
    """Those that are due come first, and the dearest and least known first among them."""
    found = []
    for cell, leak in leaks.items():
        if not leak.mistakes or (cell.kind is Kind.PAIR and rules.max_hands == 1):
            continue
        memory = training.memories.get((rules.table, cell))
        # A new mistake at the table starts the schedule again.
        if not memory or _hundredths(leak.lost) > memory.lost:
            found.append(Lesson(cell, leak.lost, 0, 0))
        else:
            rested = int(now) - memory.time
            wait = max(0, RESTS[memory.step] - rested) if rested >= 0 else 0
            found.append(Lesson(cell, leak.lost, memory.step, wait))
    return sorted(found, key=lambda lesson: (lesson.wait, -lesson.lost / (1 + lesson.step)))


def learn(training: Training, table: str, lesson: Lesson, right: bool, now: float) -> Lesson:
    """Note an answer. A right one earns a longer rest, unless it came before its time."""
    if right and lesson.wait:
        return lesson
    step = min(lesson.step + 1, len(RESTS) - 1) if right else 0
    training.memories[table, lesson.cell] = Memory(step, int(now), _hundredths(lesson.lost))
    return lesson._replace(step=step, wait=RESTS[step])


def _hundredths(points: float) -> int:
    return min(round(100 * points), LARGEST)
