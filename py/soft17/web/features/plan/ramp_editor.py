"""The ramp editor's actions, which the planner and the table's ramp screen share."""

from collections.abc import Callable
from functools import partial

from soft17.counting.checks import PlanError, check_amount
from soft17.counting.ramps import check_bets, table_bet, with_base_bet, with_step, without_step
from soft17.counting.typed import read_amount
from soft17.engine import Rules
from soft17.engine.reading.text import ReadError
from soft17.profile.counter import MOST_STEPS, Ramp, Step
from soft17.web.features.plan.fields import problem_text
from soft17.web.features.plan.ramp_rows import StepRefusal, table_bets_text
from soft17.web.shell.parts import Actions
from soft17.web.shell.screen import Screen

_Edit = Callable[[Ramp, int, str], Ramp]
"""Takes a ramp, the place of a step in its `all_steps`, and a control's value."""


class RampEditingScreen(Screen):
    """The base class of screens that edit a ramp. A change that is refused leaves it as it was."""

    def __init__(self, value: str = "") -> None:
        super().__init__(value)
        self.limits: Rules | None = None
        """The rules of a table that must take every bet. With None, any amount will do."""
        self.refused: StepRefusal | None = None

    def ramp_on_show(self) -> Ramp | None:
        raise NotImplementedError

    def save_ramp(self, ramp: Ramp) -> None:
        raise NotImplementedError

    def actions(self) -> Actions:
        edits = {"bet": self._with_bet, "boxes": _with_boxes, "count": _moved, "drop": _dropped}
        actions: Actions = {
            f"ramp-{name}-{place}": partial(self._edit, edit, place)
            for name, edit in edits.items()
            for place in range(MOST_STEPS + 1)
        }
        return actions | {"ramp-add": partial(self._edit, _added, 0)}

    def _edit(self, edit: _Edit, place: int, value: str) -> None:
        self.refused = None
        if not (ramp := self.ramp_on_show()) or place > len(ramp.steps):
            return
        try:
            check_bets(ramp := edit(ramp, place, value))
        except (PlanError, ReadError) as error:
            untaken = error.cause == "untaken" and self.limits
            why = table_bets_text(self.t, untaken) if untaken else problem_text(self.t, error)
            self.refused = StepRefusal(place, value if edit == self._with_bet else None, why)
            self.say(why)
        else:
            self.save_ramp(ramp)

    def _with_bet(self, ramp: Ramp, place: int, text: str) -> Ramp:
        if not (bet := read_amount("ramp bet", text, or_zero=True)):
            return _with(ramp, place, Step(0))
        check_amount("ramp bet", bet)
        if self.limits and table_bet(self.limits, bet) != bet:
            raise PlanError("ramp bet", "untaken", "must be one that the table takes")
        if not any(step.bet for step in ramp.all_steps[:place]) and ramp.all_steps[place].bet:
            return with_base_bet(ramp, bet, self.limits)
        return _with(ramp, place, ramp.all_steps[place]._replace(bet=bet))


def _with(ramp: Ramp, place: int, step: Step) -> Ramp:
    return with_step(ramp, ramp.steps[place - 1][0] if place else None, step)


def _with_boxes(ramp: Ramp, place: int, boxes: str) -> Ramp:
    """No boxes means sitting out. A step that comes back in takes the smallest bet."""
    bet = ramp.all_steps[place].bet or ramp.smallest.bet
    return _with(ramp, place, Step(bet, int(boxes)) if int(boxes) else Step(0))


def _moved(ramp: Ramp, place: int, count: str) -> Ramp:
    return with_step(_dropped(ramp, place, ""), int(count), ramp.all_steps[place])


def _dropped(ramp: Ramp, place: int, _value: str) -> Ramp:
    return without_step(ramp, ramp.steps[place - 1][0])


def _added(ramp: Ramp, _place: int, count: str) -> Ramp:
    return with_step(ramp, int(count), ramp.at(int(count))) if count else ramp
