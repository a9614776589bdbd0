"""The statistics of one table, for this sitting or for all time."""

from soft17.web.features.statistics.screen import StatisticsScreen

SCREENS = (StatisticsScreen,)
