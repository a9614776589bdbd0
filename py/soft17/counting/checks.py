"""The error for a plan that cannot be played, and the check of its amounts."""

from soft17.engine.reading.text import quoted

LARGEST_AMOUNT = 10**12
SMALLEST_AMOUNT = 0.001


class PlanError(ValueError):
    """A bad value in `field`. The page shows the text `plan.error.CAUSE` for it."""

    def __init__(self, field: str, cause: str, problem: str, limit: float = 0) -> None:
        super().__init__(f"{field} {problem}")
        self.field = field
        self.cause = cause
        self.limit = limit


def check_amount(name: str, amount: object, most: int = LARGEST_AMOUNT) -> None:
    if isinstance(amount, bool) or not isinstance(amount, int | float) or not amount > 0:
        raise PlanError(name, "number", f"must be a number above 0, not {shown(amount)}")
    if amount > most:
        raise PlanError(name, "most", f"must be at most {most:,}", most)
    if amount < SMALLEST_AMOUNT:
        raise PlanError(name, "least", f"must be at least {SMALLEST_AMOUNT}", SMALLEST_AMOUNT)


def shown(value: object) -> str:
    return quoted(repr(value))
