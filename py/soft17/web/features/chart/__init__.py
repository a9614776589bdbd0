"""The strategy chart of the present table, with its short version, its edge and its card."""

from soft17.web.features.chart.card import CardScreen
from soft17.web.features.chart.drill import IndexDrillScreen
from soft17.web.features.chart.indexes import IndexesScreen
from soft17.web.features.chart.screen import ChartScreen

SCREENS = (ChartScreen, CardScreen, IndexesScreen, IndexDrillScreen)
