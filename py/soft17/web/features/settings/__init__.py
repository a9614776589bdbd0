"""The settings, and the way to the save."""

from soft17.web.features.settings.screen import SettingsScreen

SCREENS = (SettingsScreen,)
