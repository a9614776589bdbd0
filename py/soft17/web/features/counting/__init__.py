"""Counting: the system, the count above the felt, the ramp, and the counter's drills."""

from soft17.web.features.counting.drills import QuizScreen
from soft17.web.features.counting.ramp_reminder import RampReminder
from soft17.web.features.counting.screen import CountingScreen
from soft17.web.features.counting.strip import Strip
from soft17.web.features.counting.timed import CountdownScreen

PARTS = (Strip, RampReminder)
SCREENS = (CountingScreen, QuizScreen, CountdownScreen)
