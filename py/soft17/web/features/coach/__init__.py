"""The coach at the table. It shows nothing of a position until its cards have landed."""

from soft17.web.features.coach.coach import Coach
from soft17.web.features.coach.side_bets import SideBetEdges
from soft17.web.features.coach.values_screen import ValuesScreen

PARTS = (SideBetEdges, Coach)
SCREENS = (ValuesScreen,)
