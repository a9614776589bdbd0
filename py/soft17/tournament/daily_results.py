"""The results of past daily tens and daily tournaments. A date's first result is final."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple, TypeVar

from soft17.engine.boxes import PLAYER
from soft17.storage.documents import Document, Json
from soft17.storage.fields import Fields, suppress_damage
from soft17.tournament.game import Tournament
from soft17.tournament.rules import SEATS
from soft17.training.daily import DEALS, day_number

T = TypeVar("T")

RESULTS_KEPT = 1_000
"""The most results of each game. The one that was played longest ago gives way."""


class Placing(NamedTuple):
    place: int
    chips: int
    hints: int

    @classmethod
    def of(cls, game: Tournament) -> "Placing":
        return cls(game.places[PLAYER], game.stacks[PLAYER], len(game.hinted))


@dataclass
class DailyResults:
    """Each mapping is keyed by ISO date, in the order of play."""

    tens: dict[str, tuple[bool, ...]] = field(default_factory=dict)
    """Whether each deal scored."""
    tournaments: dict[str, Placing] = field(default_factory=dict)

    def add_ten(self, day: str, marks: list[bool]) -> None:
        _keep_first(self.tens, day, tuple(marks))

    def add_tournament(self, day: str, game: Tournament) -> None:
        _keep_first(self.tournaments, day, Placing.of(game))


def date_of(game: Tournament) -> str | None:
    """Return the ISO date of which this is the daily tournament, if its seed spells one."""
    with suppress(ValueError):
        return str(date(game.seed // 10_000, game.seed // 100 % 100, game.seed % 100))
    return None


def _keep_first(results: dict[str, T], day: str, result: T) -> None:
    results.setdefault(day, result)
    if len(results) > RESULTS_KEPT:
        del results[next(iter(results))]


def _write(results: DailyResults) -> Json:
    tens = {day: "".join(str(int(right)) for right in ten) for day, ten in results.tens.items()}
    return {"tens": tens, "tournaments": {d: list(p) for d, p in results.tournaments.items()}}


def _read(fields: Fields) -> DailyResults:
    fields.only(("tens", "tournaments"))
    tens, tournaments = _dated(fields, "tens"), _dated(fields, "tournaments")
    return DailyResults(
        {day: _read_ten(tens, day) for day in tens.data},
        {day: _read_placing(tournaments, day) for day in tournaments.data},
    )


def _dated(fields: Fields, name: str) -> Fields:
    section = fields.section(name)
    if len(section.data) > RESULTS_KEPT:
        raise fields.impossible(name, f"must have at most {RESULTS_KEPT:,} dates")
    return section


def _check_date(fields: Fields, day: str) -> None:
    try:
        day_number(day)
    except ValueError:
        raise fields.impossible(day, "is not a date") from None


def _read_ten(fields: Fields, day: str) -> tuple[bool, ...]:
    _check_date(fields, day)
    if len(marks := fields.text(day)) != DEALS or marks.strip("01"):
        raise fields.impossible(day, f"must be {DEALS} marks, each 0 or 1")
    return tuple([mark == "1" for mark in marks])


def _read_placing(fields: Fields, day: str) -> Placing:
    _check_date(fields, day)
    match fields.wholes(day):
        case [place, chips, hints] if place - 1 in SEATS:
            return Placing(place, chips, hints)
    raise fields.impossible(day, "is not a place with its chips and hints")


def _salvage(copies: list[Fields]) -> tuple[DailyResults, bool]:
    """Take a whole copy. Without one, keep each result that can still be read."""
    for copy in copies:
        with suppress_damage():
            return _read(copy), True
    results = DailyResults()
    for copy in copies:
        with suppress_damage():
            for day in (tens := copy.section("tens")).data:
                with suppress_damage():
                    _keep_first(results.tens, day, _read_ten(tens, day))
        with suppress_damage():
            for day in (games := copy.section("tournaments")).data:
                with suppress_damage():
                    _keep_first(results.tournaments, day, _read_placing(games, day))
    return results, False


DAILY_RESULTS = Document("daily", _read, _write, DailyResults, _salvage)
