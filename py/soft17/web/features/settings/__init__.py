"""The Settings tab, which also links to the screen for saves."""

from soft17.web.features.settings.screen import SettingsScreen

SCREENS = (SettingsScreen,)
