"""A second mode needs nothing but `Mode` and `Modes`. A small contest with rivals stands in."""

from random import Random

import pytest

from soft17.engine import Game, Move
from soft17.engine.game import Others
from soft17.profile.save import read_seat, write_seat
from soft17.profile.seat import Seat
from soft17.storage.fields import Fields
from soft17.web.shell.modes import Modes
from soft17.web.table.mode import Mode
from soft17.web.ui import plain_button

ROUNDS = 10
RIVALS = Others(3, lambda *_: Move.STAND)


class Contest(Mode):
    def __init__(self, seat):
        super().__init__(seat)
        self.saved = write_seat(seat)

    def before_deal(self):
        return self.seat.record.rounds < ROUNDS

    def deal(self, others, *, sit_out):
        return super().deal(RIVALS, sit_out=False)

    def save(self):
        self.saved = write_seat(self.seat)

    def redirect(self, screen, place):
        return "help" if screen == "rules" else None

    def notice(self, t):
        return "A contest", plain_button("Tables", "lobby")


def entered(page, seat=None):
    contest = Contest(seat or Seat(Game("casino", 1_000, rng=Random(1))))
    page.do(lambda: page.part(Modes).register("contest", contest))
    return contest


@pytest.mark.slow
def test_ten_rounds_against_rivals_are_saved_at_every_move_and_touch_no_score(page):
    page.open("?table=casino").deal().finish()
    own = page.figure("balance"), page.record, page.stored("save")
    contest = entered(page)
    assert (page.figure("balance"), page.text("#notices p")) == ("1,000", "A contest")
    for _ in range(ROUNDS):
        page.deal()
        assert len(page.table.visible.others) == 3
        assert contest.saved == write_seat(contest.seat)
        page.finish()
        assert contest.saved == write_seat(contest.seat)
    assert page.deal().table.seat.record.rounds == ROUNDS
    assert page.screen("rules").showing == "help"

    page.do(lambda: page.part(Modes).register("contest", None))
    assert (page.figure("balance"), page.record, page.stored("save")) == own
    assert not page.text("#notices")


def test_a_mode_resumes_from_what_it_saved(page):
    contest = entered(page.open("?table=casino"))
    cards = page.deal().cards("#cloth")
    entered(page.reload(), read_seat("casino", Fields(contest.saved)))
    assert page.cards("#cloth") == cards


def test_a_table_is_freed_when_no_feature_claims_its_stored_mode(page):
    entered(page.open("?table=casino"))
    assert page.reload().table.mode.scored
    assert "soft17:modes" not in page.browser.storage


def test_a_second_mode_leaves_a_test_shoe_waiting(page):
    shoe = page.open("?screen=test-shoe").press("test-begin").deal().table.seat
    assert entered(page).seat is page.table.seat
    page.do(lambda: page.part(Modes).register("contest", None))
    assert page.table.seat is shoe
