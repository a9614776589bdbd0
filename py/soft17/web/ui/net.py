"""Shows a net result broken down into the house edge, mistakes, luck and side bets."""

from collections.abc import Collection

from soft17.profile.endings import tone_of
from soft17.stats.tallies import NetBreakdown
from soft17.web.ui.advice import PLACES
from soft17.web.ui.bars import signed_bar
from soft17.web.ui.markup import Html, el
from soft17.web.ui.texts import Texts


def named_parts(split: NetBreakdown, side_bets: Collection[str]) -> dict[str, float]:
    """Return the parts of a net result. The side bets on offer share one part, even if it is 0."""
    shown = split.rounded(PLACES)
    parts = {"edge": shown.edge} | ({"count": shown.count_gain} if split.count_gain else {})
    parts |= {"mistakes": shown.mistakes, "luck": shown.luck}
    if side_bets or shown.side_bets:
        parts[next(iter(side_bets)) if len(side_bets) == 1 else "side_bets"] = shown.side_bets
    return parts


def parts_table(t: Texts, split: NetBreakdown, side_bets: Collection[str]) -> Html:
    parts = named_parts(split, side_bets)
    lines = (_row(t, name, signed_bar(v, parts.values(), 60), v) for name, v in parts.items())
    return el("div", lines, _row(t, "net", None, split.net), cls="parts")


def figure(t: Texts, amount: float, places: int = 0) -> Html:
    return el("b", t.signed(amount, places), data_tone=tone_of(round(amount, places)))


def _row(t: Texts, name: str, picture: Html | None, value: float) -> Html:
    label = el("span", t(f"review.part.{name}"))
    return el("p", label, picture, " ", figure(t, value, PLACES), data_part=name)
