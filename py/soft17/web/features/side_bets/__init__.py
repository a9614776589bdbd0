"""What each side bet costs, and the choice of those on Casino's table."""

from soft17.web.features.side_bets.screen import SideBetsScreen

SCREENS = (SideBetsScreen,)
