"""Plays and stores tournaments for the tests of the page."""

import json

from soft17.engine import Move
from soft17.tournament.career import Career, Occasion
from soft17.tournament.links import write_code
from soft17.tournament.saved import CAREER


def go_on(page):
    while page.shown('[data-action="arena-next"]'):
        page.press("arena-next")
    return page


def choose(page, choice):
    if isinstance(choice, Move):
        return page.press("arena-move", choice)
    return go_on(page).type("#arena-slider", str(choice)).press("arena-bet")


def play(page, choices):
    for choice in choices:
        choose(page, choice)
    return page


def last_bet(game):
    return max(n for n, choice in enumerate(game.choices) if not isinstance(choice, Move))


def stored(game, choices, occasion=Occasion.LEAGUE):
    """Return the storage of a player whose game is `game`, cut to these many choices."""
    cut = game.log._replace(choices=game.log.choices[:choices], hinted=frozenset()).replay()
    career = Career(games={occasion: cut}, offered=True)
    return {"soft17:tournament": json.dumps(CAREER.dump(career))}


def result_link(game):
    return f"?screen=tournament&result={write_code(game.log)}"
