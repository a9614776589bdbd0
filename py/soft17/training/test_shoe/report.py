"""The report on a test shoe: what was asked of the player, and each mistake's price in points."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from soft17.coach.strategy import CHART, Strategy, strategy_for
from soft17.counting.counts import decks_left, due_step, follows_ramp, lowest_stake, step_bets
from soft17.counting.indexes import removals
from soft17.engine import Round, RoundLog, RoundSetup
from soft17.odds.advice import advise
from soft17.odds.cache import OddsCache
from soft17.odds.charts import cell_of
from soft17.odds.decisions import Decision
from soft17.odds.fresh import edge
from soft17.odds.search import Progress, Search
from soft17.training.test_shoe.trial import CountAnswer, Trial

LEEWAY = 0.5
"""A bet may be right for a true count that is off by this much, since decks are judged by eye."""

_Advantage = Callable[[RoundSetup], float]


class OffRampBet(NamedTuple):
    setup: RoundSetup
    planned: list[int]
    """The ramp's bet on each box. It is empty where the ramp sits out."""

    @property
    def bets(self) -> list[int]:
        return [bet.points for bet in self.setup.bets]


class WrongAnswer(NamedTuple):
    """A move, a bet or a count that was not the right one, with its cost in points."""

    round: int
    what: Decision | OffRampBet | CountAnswer
    cost: float
    excused: bool = False
    """True if the answer is let pass: it counts as neither right nor a mistake."""


class ReportSection(NamedTuple):
    asked: int
    missed: list[WrongAnswer]
    """Every answer that was not the right one."""

    @property
    def right(self) -> int:
        return self.asked - len(self.missed)

    @property
    def slips(self) -> list[WrongAnswer]:
        """The wrong answers that were not excused."""
        return [slip for slip in self.missed if not slip.excused]

    @property
    def cost(self) -> float:
        return sum(slip.cost for slip in self.slips)


Report = dict[str, ReportSection]
"""The sections `play`, `indexes`, `bets` and `checks`."""


def report(cache: OddsCache, trial: Trial, progress: Progress) -> Search[Report]:
    """Grade the finished rounds of a test."""
    rules, system = trial.game.rules, trial.system
    rounds = trial.finished_rounds
    slope = system.slope((yield from removals(cache, rules, progress)).round)
    fresh = -(yield from edge(cache, rules))

    def advantage(setup: RoundSetup) -> float:
        return fresh + slope * (system.true(setup.seen, rules.decks) - system.fresh_true)

    strategy = yield from strategy_for(cache, rules, trial.settings)
    found = yield from _moves(cache, rounds, strategy, progress)
    setups = [played.setup for played in rounds]
    found["bets"] = ReportSection(len(setups), list(_bets(trial, setups, advantage)))
    yield
    found["checks"] = ReportSection(len(trial.answers), list(_checks(trial, setups, advantage)))
    return found


def _moves(
    cache: OddsCache, rounds: list[Round], strategy: Strategy, progress: Progress
) -> Search[Report]:
    graded: dict[str, list[WrongAnswer | None]] = {"play": [], "indexes": []}
    for number, played in enumerate(rounds, 1):
        for position, move in zip(RoundLog.of(played).replay()[1], played.moves, strict=True):
            advice = yield from advise(cache, position)
            made = Decision(position, move, advice, strategy.move(position, advice))
            tried = (cell_of(position), move) in ((play.cell, play.move) for play in strategy.plays)
            usual = strategy.moves(position, advice)[CHART]
            by_index = made.wanted is not usual or (tried and move is not usual)
            # Every index play is a close call, so a near tie does not excuse missing one.
            wrong = made.cost > 0 if by_index else made.is_mistake
            slip = None if move is made.wanted else WrongAnswer(number, made, made.cost, not wrong)
            graded["indexes" if by_index else "play"].append(slip)
        progress(number / len(rounds))
        yield
    return {
        name: ReportSection(len(all_), list(filter(None, all_))) for name, all_ in graded.items()
    }


def _bets(trial: Trial, setups: list[RoundSetup], advantage: _Advantage) -> Iterator[WrongAnswer]:
    """Yield the rounds in which the bets or the number of boxes left the ramp."""
    plan = trial.plan
    for number, setup in enumerate(setups, 1):
        if follows_ramp(plan, setup):
            continue
        # A running count needs no guess at the decks left, so it has no leeway.
        leeway = LEEWAY * decks_left(setup) * plan.system.balanced
        near = [step_bets(due_step(plan, setup, off)) for off in (0, -leeway, leeway)]
        strayed = OffRampBet(setup, near[0])
        if min(map(sum, near)) <= lowest_stake(plan, setup):
            near.append([])
        cost = _cost(strayed.planned, strayed.bets, advantage(setup))
        yield WrongAnswer(number, strayed, cost, _between(near, strayed.bets))


def _between(steps: list[list[int]], bets: list[int]) -> bool:
    """Whether the number of boxes, and the bet on each, lie within those of the steps."""
    boxes, amounts = [len(step) for step in steps], [max(step, default=0) for step in steps]
    fits = all(min(amounts) <= bet <= max(amounts) for bet in bets)
    return fits and min(boxes) <= len(bets) <= max(boxes)


def _checks(trial: Trial, setups: list[RoundSetup], advantage: _Advantage) -> Iterator[WrongAnswer]:
    """Yield the wrong counts. An error counts once, however long it is carried.

    Its cost is what betting with that error would lose over the whole shoe.
    """
    carried = 0.0
    for answer in trial.answers:
        error = answer.given - answer.running
        if error and error == carried:
            yield WrongAnswer(answer.after, answer, 0.0, excused=True)
        elif error:
            cost = 0.0
            for setup in setups:
                right, made = (step_bets(due_step(trial.plan, setup, off)) for off in (0, error))
                cost += _cost(right, made, advantage(setup))
            yield WrongAnswer(answer.after, answer, cost)
        carried = error


def _cost(planned: list[int], bets: list[int], advantage: float) -> float:
    """Too large a bet on a good shoe costs nothing on average. It only adds risk."""
    return max(0.0, (sum(planned) - sum(bets)) * advantage)
