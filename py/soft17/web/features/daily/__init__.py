"""The daily ten: play each deal out, hear what the coach made of it, and share the score."""

from soft17.web.features.daily.mark import DailyMark
from soft17.web.features.daily.screen import DailyScreen

PARTS = (DailyMark,)
SCREENS = (DailyScreen,)
