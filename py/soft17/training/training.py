"""The saved state of the drills and the daily ten."""

from typing import NamedTuple

from soft17.counting.drills import AT_ONCE
from soft17.counting.records import Records, read_records
from soft17.engine import TABLES, Move
from soft17.odds.cell_codes import CELLS, cell_code
from soft17.odds.charts import Cell
from soft17.storage.documents import Document, Json
from soft17.storage.fields import Fields
from soft17.storage.keys import TRAINING_NAME
from soft17.training.daily_calendar import Calendar, read_calendar, write_calendar

_COUNTING = (*AT_ONCE, "tray", "true", "check", "indexes", "test_shoe")
DRILLS = ("leaks", "hard", "soft", "pair", "rescue", *_COUNTING)

_DAY = 86_400
REST_SECONDS = (0, 600, _DAY - 4 * 3_600, 3 * _DAY, 7 * _DAY, 21 * _DAY, 60 * _DAY)
"""Seconds until a hand is due again, by its step. The one-day interval ends four hours early."""

_MOVES = (None, *Move)
"""A stored move is its place here."""


class AnswerTally(NamedTuple):
    asked: int = 0
    right: int = 0
    streak: int = 0
    best_streak: int = 0

    def after(self, right: bool) -> "AnswerTally":
        streak = self.streak + 1 if right else 0
        return AnswerTally(
            self.asked + 1, self.right + right, streak, max(streak, self.best_streak)
        )


class Memory(NamedTuple):
    """How well the player knows one cell of the chart."""

    step: int
    """The number of right answers in a row, capped so that it is an index into `REST_SECONDS`."""
    time: int
    """The time of the last answer, in seconds since 1970."""
    lost: int
    """What the cell had cost at the table by then, in hundredths of a point.

    If the ledger shows more, there has been a new mistake.
    """
    slipped: int = 0
    """What wrong answers in drills and lessons have cost, in hundredths of a point."""
    move: Move | None = None
    """The chart's move at that time, if it is known."""


class Training:
    def __init__(self) -> None:
        self.tallies = dict.fromkeys(DRILLS, AnswerTally())
        self.memories: dict[tuple[str, Cell], Memory] = {}
        """Keyed by table and chart cell."""
        self.counter = Records()
        self.calendar = Calendar()

    def answer(self, drill: str, right: bool) -> None:
        self.tallies[drill] = self.tallies[drill].after(right)


def _read(fields: Fields) -> Training:
    training = Training()
    tallies = fields.section("tallies")
    tallies.only(DRILLS)
    training.tallies |= {name: _read_answers(tallies, name) for name in DRILLS if name in tallies}
    training.memories = _read_memories(fields.section("memories"))
    training.counter = read_records(fields.section("counter"))
    training.calendar = read_calendar(fields)
    return training


def _read_answers(fields: Fields, name: str) -> AnswerTally:
    match fields.wholes(name):
        case [asked, right, streak, best] if streak <= best <= right <= asked:
            return AnswerTally(asked, right, streak, best)
    raise fields.impossible(name, "is not a tally of answers")


def _read_memories(fields: Fields) -> dict[tuple[str, Cell], Memory]:
    memories, steps = {}, len(REST_SECONDS)
    for name in fields.data:
        table, _, cell = name.partition(" ")
        if table not in TABLES:
            raise fields.unknown(name)
        match fields.wholes(name) if cell in CELLS else None:
            case [step, time, lost, slipped, move] if step < steps and move < len(_MOVES):
                memories[table, CELLS[cell]] = Memory(step, time, lost, slipped, _MOVES[move])
            case _:
                raise fields.impossible(name, "is not a drilled hand")
    return memories


def _write_memory(memory: Memory) -> list[int]:
    return [memory.step, memory.time, memory.lost, memory.slipped, _MOVES.index(memory.move)]


def _write(training: Training) -> Json:
    return {
        "tallies": {name: tally for name, tally in training.tallies.items() if tally.asked},
        "memories": {
            f"{table} {cell_code(cell)}": _write_memory(memory)
            for (table, cell), memory in training.memories.items()
        },
        "counter": vars(training.counter),
        **write_calendar(training.calendar),
    }


TRAINING = Document(TRAINING_NAME, _read, _write, Training)
