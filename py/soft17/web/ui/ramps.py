"""Names the steps of a bet ramp."""

from soft17.counting.systems import System
from soft17.profile.counter import Ramp, Step
from soft17.web.ui.texts import Texts


def step_names(t: Texts, system: System, ramp: Ramp) -> list[tuple[str, Step]]:
    """Return each step, the base first, with the counts that it covers."""
    if not ramp.steps:
        return [(t("casino.ramp.any"), ramp.base)]
    steps = dict(ramp.steps)

    def name(span: str, count: int) -> str:
        key = f"casino.ramp.{span}" if system.balanced else f"counting.running_step.{span}"
        return t(key, count=t.signed(count))

    later = ((name("at" if at + 1 in steps else "highest", at), steps[at]) for at in steps)
    return [(name("lowest", min(steps) - 1), ramp.base), *later]
