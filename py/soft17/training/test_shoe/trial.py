"""A test shoe as it is played: its rounds, and the counts that the player gave along the way."""

from math import ceil
from random import Random
from typing import NamedTuple

from soft17.counting.player_plan import plan_of
from soft17.engine import Bet, Game, Round, Rules
from soft17.engine.events import Event
from soft17.engine.game import Others
from soft17.engine.tables import options_of
from soft17.profile.counter import Ramp
from soft17.profile.seat import Seat
from soft17.profile.settings import Settings

CHECKS = 6
"""The player is asked for the count about this many times in a shoe."""


class CountAnswer(NamedTuple):
    """The running count that the player gave, beside the real one."""

    after: int
    """The number of rounds dealt before the question."""
    given: float
    running: float


class Trial:
    """One test shoe. It has a seat of its own, so it changes no saved score."""

    def __init__(self, seat: Seat, settings: Settings, rng: Random) -> None:
        self.plan = plan_of(settings, seat.rules)
        self.settings = settings._replace(standard="indexes", ramp=self.plan.ramp)
        self.system = self.plan.system
        self.seat, self.game = seat, seat.game
        self.rounds: list[Round] = []
        self.answers: list[CountAnswer] = []
        self._rng = rng
        self.next_check = self._plan_check()
        """The count is asked for once this many cards have been dealt."""

    @property
    def finished_rounds(self) -> list[Round]:
        return [played for played in self.rounds if not played.legal_moves]

    @property
    def over(self) -> bool:
        return self.game.shoe.spent and not self.game.legal_moves

    @property
    def check_due(self) -> bool:
        """Whether to ask for the count now.

        Checks are spaced by cards dealt, so a full table gets as many. The last round always has
        one.
        """
        shoe, fresh = self.game.shoe, not self.answers or self.answers[-1].after < len(self.rounds)
        # Where the discards were shuffled in, there is no count left to ask for.
        reached = min(self.next_check, shoe.cut) <= shoe.dealt <= len(shoe.cards)
        return fresh and reached and not self.game.legal_moves

    @property
    def last_given(self) -> float:
        return (
            self.answers[-1].given if self.answers else self.system.initial(self.game.rules.decks)
        )

    def deal(self, others: Others, *, sit_out: bool = False) -> list[Event]:
        events = self.seat.deal(others, sit_out=sit_out)
        assert self.game.round
        self.rounds.append(self.game.round)
        return events

    def answer(self, given: float) -> None:
        shoe = self.game.shoe
        running = self.system.running(shoe.seen, self.game.rules.decks)
        self.answers.append(CountAnswer(len(self.rounds), given, running))
        self.next_check = self._plan_check()

    def _plan_check(self) -> int:
        shoe = self.game.shoe
        return ceil(shoe.dealt + shoe.cut / CHECKS * self._rng.uniform(0.5, 1.2))


def trial_seating(rules: Rules, others: int, ramp: Ramp) -> tuple[int, int]:
    """Return the boxes and the other players that a test needs for its ramp to be followed.

    Sitting out takes another player, who keeps the shoe moving.
    """
    others = min(max(others, ramp.played != ramp.all_steps), rules.most_others)
    return min(max(step.boxes for step in ramp.played), rules.most_boxes(others)), int(others)


def new_trial(rules: Rules, others: int, settings: Settings, rng: Random) -> Trial:
    """Return a test on a fresh shoe, with the ramp's smallest step ready on the felt."""
    seat = Seat(Game(rules.table, rules=options_of(rules), rng=rng))
    ramp = plan_of(settings, rules).ramp
    boxes, seat.others = trial_seating(rules, others, ramp)
    bet, played = ramp.smallest
    seat.bets = [Bet(int(bet - bet % rules.bet_step))] * played
    seat.set_boxes(boxes)
    return Trial(seat, settings, rng)
