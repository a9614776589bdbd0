"""The list of past rounds, newest first, and its export."""

from soft17.web.features.history.screen import HistoryScreen

SCREENS = (HistoryScreen,)
