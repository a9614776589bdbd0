"""The tournament on the page: its start, its felt and its podium."""

from soft17.web.features.tournament.start_screen import TournamentScreen
from soft17.web.features.tournament.table_screen import TournamentTableScreen

SCREENS = (TournamentScreen, TournamentTableScreen)
