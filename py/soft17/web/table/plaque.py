"""The plaque on the felt that shows the jackpot's pool and prizes."""

from soft17.engine import VisibleRound
from soft17.engine.wagers.jackpot import JACKPOT, Tier
from soft17.profile.seat import Seat
from soft17.web.platform.dom import find, set_text
from soft17.web.ui import Texts
from soft17.web.ui.jackpot import ladder_markup, lit_tier


class Plaque:
    def __init__(self, t: Texts) -> None:
        self._t = t
        self._pool = find("#pool")
        self._ladder = find("#ladder")
        self._drawn: tuple[int, int, Tier | None] | None = None

    def show(self, seat: Seat, visible: VisibleRound | None, bet: int, *, betting: bool) -> None:
        if not JACKPOT.offered(seat.rules):
            return
        pool = visible.pool if visible else seat.game.pool
        set_text(self._pool, self._t.points(pool))
        # A tier stays lit, with its own round's prize, until the bet changes.
        lit = lit_tier(visible) if visible and visible.setup.stake == bet else None
        if visible and lit:
            pool = visible.setup.pool + JACKPOT.price(bet)
        elif betting:
            pool += JACKPOT.price(bet)
        if self._drawn != (bet, pool, lit):
            self._drawn = (bet, pool, lit)
            self._ladder.innerHTML = ladder_markup(self._t, bet, pool, lit)
