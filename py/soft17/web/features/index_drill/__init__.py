"""The drill of the player's index plays."""

from soft17.web.features.index_drill.screen import IndexDrillScreen

SCREENS = (IndexDrillScreen,)
