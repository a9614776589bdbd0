"""A reload at any moment of play costs nothing."""

import json
import random
from random import Random

import pytest
from saving import STORED

from soft17.profile.entries import Entry

PRESSES = {"hall": 24, "classic": 16, "casino": 24}
RELOADS = 50
FIGURES = ("balance", "best", "player-total", "dealer-total", "result")


def play(page, moments, monkeypatch):
    """Returns what the page showed after each press, and how many reloads were mid-animation."""
    settings = json.loads(STORED["soft17:settings"]) | {"speed": "normal"}
    page.browser.storage.clear()
    page.browser.storage.update(STORED | {"soft17:settings": json.dumps(settings)})
    choices, seen, interrupted = Random(17), [], 0
    for table, presses in PRESSES.items():
        page.open(f"?table={table}")
        for _ in range(presses):
            # Each press seeds the shuffle, so two runs that agree so far get the same cards.
            monkeypatch.setattr(random, "_urandom", Random(len(seen)).randbytes)
            legal = page.legal_moves
            with page.frozen():
                page.play(choices.choice(legal)) if legal else page.deal()
                if len(seen) in moments:
                    for _ in range(moments[len(seen)]):
                        page.step(5_000)
                    interrupted += not page.table.live
                    page.reload()
            page.rest()
            seen.append((*map(page.figure, FIGURES), page.record, page.stored("save")))
    history = page.browser.storage["soft17:history:000000001"].split("\n")
    # All but each round's time, and its grade, which may be still to come.
    seen.append([(entry.number, entry.log) for entry in map(Entry.parse, history)])
    return seen, interrupted


@pytest.mark.slow
def test_fifty_reloads_leave_balance_and_record_as_in_an_undisturbed_run(page, monkeypatch):
    chance = Random(4)
    presses = chance.sample(range(sum(PRESSES.values())), RELOADS)
    moments = {press: chance.randrange(12) for press in presses}
    with page.without_work():
        expected, _ = play(page, {}, monkeypatch)
        seen, interrupted = play(page, moments, monkeypatch)
    assert seen == expected
    assert len(seen[-1]) > 20
    assert RELOADS // 2 < interrupted < RELOADS
