"""The planner: what a trip will cost, how far it can swing, and the chance of going broke."""

from soft17.web.features.plan.screen import PlanScreen

SCREENS = (PlanScreen,)
