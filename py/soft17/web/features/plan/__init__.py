"""The planner: what a trip will cost and how far it can swing, and the counter's bet ramp."""

from soft17.web.features.plan.ramp_screen import RampScreen
from soft17.web.features.plan.screen import PlanScreen

SCREENS = (PlanScreen, RampScreen)
