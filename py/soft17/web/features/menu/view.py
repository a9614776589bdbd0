"""The sentence at the top of the Progress tab, and the text that shares the player's record."""

from collections.abc import Collection

from soft17.profile.seat import Seat
from soft17.stats.tallies import Tally
from soft17.web.ui import Html, Texts, el


def standing(t: Texts, totals: Collection[Tally]) -> Html:
    """Sum up the player's decisions at all tables in one sentence."""
    if not (decisions := sum(tally.decisions for tally in totals)):
        return el("p", t("menu.progress.none"))
    right = decisions - sum(tally.mistakes for tally in totals)
    rounds = sum(tally.rounds for tally in totals)
    return el("p", t("menu.progress.lead", n=rounds, right=right, all=decisions))


def boast(t: Texts, seat: Seat, address: str) -> str:
    table, record = t.table(seat.rules.table), seat.record._asdict()
    return t("menu.copy.boast", table=table, best=seat.best, address=address, **record)
