"""The rules screen: try any rules, see their house edge, and take them to the table."""

from soft17.web.features.rules.screen import RulesScreen

SCREENS = (RulesScreen,)
