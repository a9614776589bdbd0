"""The strategy chart of the present table, with its short version and its edge."""

from soft17.web.features.chart.indexes import IndexesScreen
from soft17.web.features.chart.screen import ChartScreen

SCREENS = (ChartScreen, IndexesScreen)
