"""The menu's tabs, the help, Back and Forward, and sharing the player's record."""

from soft17.web.features.menu.boast import Boast
from soft17.web.features.menu.help import HelpFitter, HelpScreen
from soft17.web.features.menu.places import AnalysePlace, LearnPlace, ProgressPlace
from soft17.web.shell.grading import Grading
from soft17.web.shell.navigation import Navigation

PARTS = (Boast, HelpFitter, Navigation, Grading)
SCREENS = (LearnPlace, AnalysePlace, ProgressPlace, HelpScreen)
