"""The jackpot's paytable, and what its bet returns."""

from soft17.web.features.jackpot.returns import Returns
from soft17.web.features.jackpot.screen import PaytableScreen

PARTS = (Returns,)
SCREENS = (PaytableScreen,)
