"""Shows a net result broken down into the house edge, mistakes, luck and side bets."""

from collections.abc import Collection

from soft17.engine.wagers.paytable_bets import PAYTABLE_BETS
from soft17.profile.endings import tone_of
from soft17.stats.tallies import NetBreakdown
from soft17.web.ui.advice import PLACES
from soft17.web.ui.bars import signed_bar
from soft17.web.ui.markup import Html, el
from soft17.web.ui.texts import Texts


def named_parts(split: NetBreakdown, side_bets: Collection[str]) -> dict[str, float]:
    """Return the parts of a net result.

    A side bet that is named has a part even if it is 0. Those with a paytable share two parts:
    what they were expected to cost, and their luck.
    """
    shown = split.rounded(PLACES)
    parts = {"edge": shown.edge} | ({"count": shown.count_gain} if split.count_gain else {})
    parts |= {"mistakes": shown.mistakes, "luck": shown.luck}
    if priced := [name for name in side_bets if name not in PAYTABLE_BETS]:
        parts[priced[0] if len(priced) == 1 else "side_bets"] = shown.side_bets
    elif side_bets or split.side_edge or split.side_bets:
        parts |= {"side_edge": shown.side_edge, "side_luck": shown.side_luck}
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
