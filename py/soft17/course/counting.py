"""The counting course: the counter's drills in order, judged by their own records."""

from typing import NamedTuple

from soft17.counting.player_plan import system_of
from soft17.profile.settings import Settings
from soft17.training.training import Training

IN_A_ROW = 5
"""This many right answers in a row complete a stage."""


class CountingStage(NamedTuple):
    name: str
    screen: str
    value: str
    done: bool


def stages(training: Training, settings: Settings) -> list[CountingStage]:
    """Return the stages in order. An unbalanced system skips those about the true count."""

    def counted(name: str, drill: str) -> CountingStage:
        return CountingStage(name, "countdown", drill, bool(training.counter.best(drill)))

    def answered(name: str, screen: str, value: str = "") -> CountingStage:
        return CountingStage(name, screen, value, training.tallies[name].best_streak >= IN_A_ROW)

    dividing = [answered(name, "quiz", name) for name in ("tray", "true")]
    return [
        counted("tags", "deck"),
        counted("running", "pairs"),
        *(dividing if system_of(settings).balanced else ()),
        CountingStage("ramp", "ramp", "", bool(settings.ramp or settings.kept_ramp)),
        answered("indexes", "index-drill"),
        CountingStage("test_shoe", "test-shoe", "", training.tallies["test_shoe"].asked > 0),
    ]
