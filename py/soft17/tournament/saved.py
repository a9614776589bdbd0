"""The stored career. Each game is read by playing it again, so what loads can have been played."""

from soft17.storage.documents import Document, Json
from soft17.storage.fields import Fields, suppress_damage
from soft17.tournament.career import Career, Occasion
from soft17.tournament.game import Tournament
from soft17.tournament.leagues import DAILY_LEAGUE, LEAGUES
from soft17.tournament.links import ResultLinkError, read_code, write_code
from soft17.tournament.rules import SEATS

_LEAGUE_NAMES = [league.name for league in LEAGUES]


def _write(career: Career) -> Json:
    return {
        "places": {LEAGUES[n].name: list(row) for n, row in enumerate(career.earlier) if any(row)},
        "games": {str(name): write_code(game.log) for name, game in career.games.items()},
        "sender": career.sender and write_code(career.sender.log),
        "offered": career.offered,
    }


def _read(fields: Fields) -> Career:
    fields.only(("places", "games", "sender", "offered"))
    career = Career(_read_places(fields.section("places")), offered=fields.flag("offered"))
    games = fields.section("games")
    games.only(list(Occasion))
    for occasion in Occasion:
        if occasion in games:
            _add_game(career, games, occasion)
    if "sender" in fields:
        _add_sender(career, fields)
    return career


def _read_places(fields: Fields) -> list[list[int]]:
    fields.only(_LEAGUE_NAMES)
    rows = [fields.wholes(name) if name in fields else [0] * len(SEATS) for name in _LEAGUE_NAMES]
    for name, row in zip(_LEAGUE_NAMES, rows, strict=True):
        if len(row) != len(SEATS):
            raise fields.impossible(name, f"must count {len(SEATS)} places")
    return rows


def _replay(fields: Fields, name: str) -> Tournament:
    try:
        return read_code(fields.text(name))
    except ResultLinkError as error:
        raise fields.impossible(name, f"is impossible: {error}") from None


def _add_game(career: Career, games: Fields, occasion: Occasion) -> None:
    game = _replay(games, occasion)
    if occasion is Occasion.LEAGUE and game.league > career.league:
        raise games.impossible(occasion, "is in a league that is not open")
    if occasion is Occasion.DAILY and game.league != DAILY_LEAGUE:
        raise games.impossible(occasion, "is not in the daily tournament's league")
    career.games[occasion] = game


def _add_sender(career: Career, fields: Fields) -> None:
    sender, game = _replay(fields, "sender"), career.games.get(Occasion.CHALLENGE)
    if not (sender.over and game and (game.seed, game.league) == (sender.seed, sender.league)):
        raise fields.impossible("sender", "is not a finished game of the challenge")
    career.sender = sender


def _salvage(copies: list[Fields]) -> tuple[Career, bool]:
    """Take a whole copy. Without one, keep the places and each game that can still be read."""
    for copy in copies:
        with suppress_damage():
            return _read(copy), True
    career = Career(offered=True)
    for copy in reversed(copies):
        with suppress_damage():
            career.earlier = _read_places(copy.section("places"))
    for copy in reversed(copies):
        for occasion in Occasion:
            with suppress_damage():
                _add_game(career, copy.section("games"), occasion)
    for copy in reversed(copies):
        with suppress_damage():
            _add_sender(career, copy)
    return career, False


CAREER = Document("tournament", _read, _write, Career, _salvage)
