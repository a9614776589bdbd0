"""Practice: the hands that are due, the mastery map, and the player's own leaks."""

from soft17.web.features.drills.drill_screen import DrillScreen
from soft17.web.features.drills.overviews import DrillsScreen, LeaksScreen, MasteryScreen

SCREENS = (DrillsScreen, MasteryScreen, LeaksScreen, DrillScreen)
