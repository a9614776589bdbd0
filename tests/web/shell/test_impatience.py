"""Seeded presses on every screen, by a player who waits for no search and no timer.

The harness fails on any exception, missing text or control without a handler.
"""

import os
from random import Random

import pytest
from saving import STORED

from soft17.course.lessons import LESSONS
from soft17.web.shell.sheet import Sheet
from tests.web.harness.dom import TYPED_IN
from tests.web.shell.test_screens import SCREENS, VALUES

STEPS = int(os.environ.get("SOFT17_STEPS", 20))
SEED = int(os.environ.get("SOFT17_SEED", 17))
CONTROLS = "#sheet-body :is([data-action], [data-change], summary, [type=submit])"
TABLES = ("classic", "hall", "casino", "casino&rules=spanish", "casino&rules=free_bet")
TYPED = ("", "0", "1", "7", "50", "-3", "2.5", "100000", "x")
OPENINGS = [
    (kind.name, value, kind.only_at)
    for kind in SCREENS
    for value in (LESSONS if kind.name == "lesson" else [VALUES.get(kind.name, "")])
]


def usable(page):
    return [
        control
        for control in page.all(f"{CONTROLS}:not([type=file], [aria-disabled=true])")
        if control.shown and not control.disabled
    ]


def use(page, rng, control):
    if control.matches("select"):
        page.change(control, rng.choice(control.querySelectorAll("option"))["value"])
    elif control.matches("[type=range]"):
        page.change(control, control[rng.choice(["min", "max"])])
    elif control.matches(TYPED_IN):
        page.change(control, rng.choice(TYPED))
    else:
        page.do(lambda: (control.focus(), control.click()))


@pytest.mark.slow
@pytest.mark.parametrize(("name", "value", "only_at"), OPENINGS)
def test_no_press_comes_too_soon_for_a_screen(page, name, value, only_at):
    rng = Random(f"{name} {value} {SEED}")
    table = rng.choice([table for table in TABLES if table.startswith(only_at)])
    settings = {"speed": rng.choice(["instant", "normal"])}
    page.open(f"?table={table}", settings=settings, storage=rng.choice([STORED, None]))
    page.finish().deal().finish()
    with page.frozen():
        for _ in range(STEPS):
            if not page.showing or rng.random() < 0.08:
                if only_at not in ("", page.table.seat.rules.table):
                    break
                page.screen(name, value)
            elif controls := usable(page):
                use(page, rng, rng.choice(controls))
            for _ in range(rng.choice((0, 0, 1, 2, 5, 20, 60))):
                page.step()
    page.do(page.part(Sheet).close)
    assert page.showing is None
    assert page.enabled("#deal") or page.legal_moves
