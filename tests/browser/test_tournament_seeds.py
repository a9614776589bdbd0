"""The page's own interpreter plays the pinned tournaments exactly as CPython does."""

import json

from saving import FIXTURES

from tools.player import Player

RUN_PYTHON = """async (source) => {
  const files = performance.getEntriesByType("resource").map((entry) => entry.name);
  const interpreter = await import(files.find((name) => /interpreter\\.[^/]*js$/.test(name)));
  return (await interpreter.loadPyodide()).runPython(source);
}"""
REPLAY = """
import json
from soft17.engine.cards import pack_cards
from soft17.tournament.links import read_result

def replayed(code):
    game = read_result(code)
    cards = " ".join(pack_cards(played.cards) for played in game.rounds)
    return dict(code=code, cards=cards, stacks=game.history)

json.dumps([replayed(code) for code in {codes}])
"""


def test_the_pinned_tournaments_have_the_same_cards_and_stacks(page):
    games = json.loads((FIXTURES / "tournaments.json").read_text())["games"]
    Player(page).open("./?screen=saves")  # Backups hold tournaments, so this loads their code.
    source = REPLAY.format(codes=[game["code"] for game in games])
    assert json.loads(page.evaluate(RUN_PYTHON, source)) == games
