"""The player's league, places and badges."""

from soft17.web.features.badges.screen import BadgesScreen
from soft17.web.shell.awards import Awards

PARTS = (Awards,)
SCREENS = (BadgesScreen,)
