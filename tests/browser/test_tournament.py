"""A pinned tournament, played on the smallest phone."""

import json

from playwright.sync_api import expect

from soft17.engine import Move
from soft17.tournament.links import read_code
from tools.player import Player
from tools.project import ROOT

PINNED = json.loads((ROOT / "tests/fixtures/tournaments.json").read_text("utf-8"))["games"][0]
FITS = """(body) => body.scrollHeight <= body.clientHeight && body.scrollWidth <= body.clientWidth
  && [...body.querySelectorAll(".arena-plate, .answers > *")].every((part) =>
    part.scrollWidth <= part.clientWidth)"""


def test_the_pinned_tournament_has_the_same_result_across_a_reload(new_page, axe):
    page, pinned = new_page(viewport={"width": 320, "height": 568}), read_code(PINNED["code"])
    player = Player(page).open(f"?screen=tournament&seed={pinned.seed}")
    axe(page, "#sheet")
    player.press("arena-accept")
    body, onward = page.locator("#sheet-body"), page.locator("[data-action=arena-next]")
    for index, choice in enumerate(pinned.choices):
        if index == len(pinned.choices) // 2:
            player.reload()
        while page.wait_for_selector("#arena-dock [aria-disabled=false]") and onward.count():
            page.keyboard.press("Enter")
        assert body.evaluate(FITS)
        if index < 2:
            axe(page, "#sheet")
        if isinstance(choice, Move):
            player.press("arena-move", choice)
        else:
            page.fill("#arena-slider", str(choice))
            page.keyboard.press("Enter")
    player.press("arena-next")
    figures = [f"{chips:,}" for stacks in PINNED["stacks"][1:] for chips in stacks]
    expect(page.locator(".podium tbody td")).to_have_text(figures)
    axe(page, "#sheet")
