"""Your save: backing up, restoring, starting over and erasing."""

from soft17.web.features.saves.resetting import EraseScreen, StartOverScreen
from soft17.web.features.saves.restoring import PasteScreen, UndoScreen
from soft17.web.features.saves.screen import SavesScreen

SCREENS = (SavesScreen, StartOverScreen, EraseScreen, PasteScreen, UndoScreen)
