"""Computes the planner's answers. Each old answer stays visible until its replacement is ready."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from math import floor, log10
from typing import NamedTuple

from soft17.counting.ramps import on_boxes
from soft17.odds.cache import OddsCache
from soft17.odds.fresh import edge
from soft17.odds.search import Progress, Search, no_progress
from soft17.planning.mistakes import Mistakes
from soft17.planning.plans import Plan
from soft17.planning.trips import Trip, trip
from soft17.web.features.plan.form import PlanForm
from soft17.web.features.plan.ramp_state import RampAnswers, RampQuestion

SHARES = (0.05, 0.25, 0.5, 0.75, 0.95)
QUARTERS = (1 / 4, 1 / 2, 3 / 4, 1)
_MOMENTS = sorted((1 / 128, 1 / 32, 1 / 14, 1 / 8, 3 / 16, 3 / 8, 5 / 8, 7 / 8, *QUARTERS))
"""The fractions of the trip at which the fan chart has points. It widens fastest at the start."""


class Outlook(NamedTuple):
    trip: Trip
    pace: float
    fan: dict[int, list[float]]
    """For each number of rounds, the net result at each quantile in `SHARES`."""
    ruins: dict[int, float]
    """For each quarter of the rounds, the chance of having gone broke by then."""
    fresh_edge: float
    """The house edge under best play on a fresh shoe."""

    @property
    def ending(self) -> list[float]:
        return self.fan[self.trip.plan.rounds]


class RiskLimits(NamedTuple):
    """The bankroll needed, or else the largest bet, that keeps the risk of ruin within `risk`."""

    plan: Plan
    risk: float
    bankroll: float
    bet: float


class OwnPlay(NamedTuple):
    mistakes: Mistakes
    perfect: Outlook
    own: Outlook | None
    """The outlook with the player's mistakes, or None until there are enough decisions."""


@dataclass
class PlanAnswers:
    outlook: Outlook | None = None
    means: RiskLimits | None = None
    own: OwnPlay | None = None
    ramp: RampAnswers = field(default_factory=RampAnswers)
    rival: Outlook | None = None
    additions: list[Outlook] | None = None
    """The trip on one box, then with each further box and side bet added in turn."""
    due: str = ""
    """The field whose rules are being computed. It stays set if the work is cancelled."""
    progress: float | None = None
    """The progress of that work, or None if it has reported none."""

    def work_out(
        self,
        cache: OddsCache,
        form: PlanForm,
        plan: Plan,
        mistakes: Search[Mistakes],
        show: Callable[[], object],
    ) -> Search[None]:
        """Compute every answer, the outlook first. Call `show` when the answers change."""

        def advance(share: float) -> None:
            if self.progress is None or share - self.progress >= 0.04:
                self.progress = share
                show()

        if (asked := ramp_question(form)) and asked.game not in self.ramp.counts:
            yield from self.ramp.count(cache, asked, advance)
        self.outlook = outlook = yield from _outlook(cache, plan, form.pace, advance, _MOMENTS)
        self.rival, self.due, self.progress = None, "versus" if form.rival else "", None
        show()
        yield
        needed = yield from outlook.trip.bankroll_for(form.risk)
        self.means = RiskLimits(
            plan, form.risk, needed, _round_down(plan.bet * plan.bankroll / needed)
        )
        made, own = (yield from mistakes), None
        if made.enough:
            own = yield from _outlook(cache, plan, form.pace, advance, mistakes=made.cost)
        self.own = OwnPlay(made, outlook, own)
        additions = []
        for smaller in _smaller_plans(plan):
            additions.append((yield from _outlook(cache, smaller, form.pace, no_progress)))
        self.additions = [*additions, outlook] if additions else None
        if asked:
            yield from self.ramp.advise(cache, asked)
        if form.rival:
            self.rival = yield from _outlook(cache, form.rival, form.pace, advance)
        self.due, self.progress = "", None


def _smaller_plans(plan: Plan) -> list[Plan]:
    """Return the plans that lead up to this one, a box and then a side bet at a time."""
    sides = list(plan.side_bets.items())
    most = max(step.boxes for step in plan.ramp.played)
    ramps = (on_boxes(plan.ramp, boxes + 1) for boxes in range(most))
    plans = [replace(plan, counting=plan.counting._replace(ramp=r), side_bets={}) for r in ramps]
    plans += [replace(plan, side_bets=dict(sides[: at + 1])) for at in range(len(sides))]
    return plans[:-1]


def rounds_at(plan: Plan, share: float) -> int:
    return max(1, round(share * plan.rounds))


def _outlook(
    cache: OddsCache,
    plan: Plan,
    pace: float,
    progress: Progress,
    moments: Sequence[float] = (1,),
    mistakes: float = 0,
) -> Search[Outlook]:
    found, fan, ruins = (yield from trip(cache, plan, progress, mistakes)), {}, {}
    for rounds in sorted({rounds_at(plan, share) for share in moments}):
        fan[rounds] = yield from found.nets_by(rounds, SHARES)
    for rounds in {rounds_at(plan, share) for share in QUARTERS if share in moments}:
        ruins[rounds] = found.ruin if rounds == plan.rounds else found.ruin_by(rounds)
        yield
    return Outlook(found, pace, fan, ruins, (yield from edge(cache, plan.rules)))


def ramp_question(form: PlanForm) -> RampQuestion | None:
    """Return the counter's part of the form, if that much of it can be read."""
    rules, amounts = form.rules["rules"], form.amounts
    if not (form.counting and form.counter and rules and amounts.keys() >= {"bankroll", "pace"}):
        return None
    wanted = amounts["bankroll"], form.pace, form.risk, form.spread
    return RampQuestion(rules, form.counter, *wanted, form.rival_system)


def _round_down(bet: float) -> float:
    """Round down, to stay within the risk. Only a bet under 10 has decimals."""
    scale = 10 ** min(3, max(0, 1 - floor(log10(bet))))
    return round(float(floor(round(bet * scale, 6)) / scale), 3)
