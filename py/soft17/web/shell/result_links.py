"""The addresses that go with shared results."""

from datetime import date

from soft17.tournament.career import Career
from soft17.tournament.game import Tournament
from soft17.tournament.links import PARAMETER, write_code
from soft17.web.platform import boot
from soft17.web.platform.address import query_text


def result_link(game: Tournament) -> str:
    return boot.site() + query_text({"screen": "tournament", PARAMETER: write_code(game.log)})


def daily_link(career: Career, day: str) -> str:
    """Return the link of that date's finished tournament, or else that of the daily games."""
    game = career.daily(date.fromisoformat(day))
    if game and game.over:
        return result_link(game)
    return boot.site() + query_text({"screen": "daily"})
