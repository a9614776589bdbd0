"""The test shoe: one shoe at the Casino table with every aid off, and then the report."""

from soft17.web.features.test_shoe.examiner import Examiner
from soft17.web.features.test_shoe.screens import CountScreen, ReportScreen, ShoeScreen

PARTS = (Examiner,)
SCREENS = (ShoeScreen, CountScreen, ReportScreen)
