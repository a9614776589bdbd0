"""The daily games: ten deals and a tournament, with one streak that either keeps."""

from soft17.web.features.daily.mark import DailyMark
from soft17.web.features.daily.recorder import DailyRecorder
from soft17.web.features.daily.screen import DailyScreen

PARTS = (DailyMark, DailyRecorder)
SCREENS = (DailyScreen,)
