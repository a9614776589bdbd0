"""Several boxes at Casino, and the spots for side bets."""

from soft17.web.features.boxes.felt import BoxesFelt
from soft17.web.features.boxes.screen import BoxesScreen

ON_DEMAND_PARTS = (BoxesFelt,)
SCREENS = (BoxesScreen,)
