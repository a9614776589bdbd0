"""Your next table: plain questions about a real table, and what playing there would cost."""

from soft17.web.features.next_table.screen import NextTableScreen

SCREENS = (NextTableScreen,)
