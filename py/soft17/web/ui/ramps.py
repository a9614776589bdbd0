"""Describes a bet ramp's steps, and bets that stray from them."""

from collections.abc import Sequence

from soft17.profile.counter import Ramp
from soft17.web.ui.figures.tables import amount
from soft17.web.ui.texts import Texts


def step_lines(t: Texts, ramp: Ramp) -> list[tuple[str, str]]:
    """Return the counts that each step covers, and its bets. The base comes first."""
    spans = (step_span(t, ramp, place) for place in range(len(ramp.all_steps)))
    bets = (bets_text(t, [bet] * boxes if bet else []) for bet, boxes in ramp.all_steps)
    return list(zip(spans, bets, strict=True))


def step_span(t: Texts, ramp: Ramp, place: int) -> str:
    """Name the counts that one of `ramp.all_steps` covers."""
    starts = [count for count, _ in ramp.steps]
    if not starts:
        return t("casino.ramp.any")
    if not place:
        return t("counting.indexes.below", at=t.signed(starts[0]))
    if place == len(starts):
        return t("counting.indexes.above", at=t.signed(starts[-1]))
    low, high = t.signed(starts[place - 1]), t.signed(starts[place] - 1)
    return low if low == high else t("counting.ramp.span", low=low, high=high)


def bets_text(t: Texts, bets: Sequence[float]) -> str:
    """Write the bets of a round, such as "100", "2 × 100" or "100 + 50"."""
    if not bets:
        return t("others.sit_out")
    if len(bets) > 1 and len(set(bets)) == 1:
        return f"{len(bets)} × {amount(t, bets[0])}"
    return " + ".join(amount(t, bet) for bet in bets)


def strayed_text(t: Texts, planned: Sequence[int], bets: Sequence[int]) -> str:
    if not planned:
        return t("counting.ramp.should_sit_out", bet=bets_text(t, bets))
    if not bets:
        return t("counting.ramp.sat_out", planned=bets_text(t, planned))
    return t("casino.ramp.strayed", planned=bets_text(t, planned), bet=bets_text(t, bets))
