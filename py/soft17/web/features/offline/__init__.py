"""Changing to a newer release, and the steps to install the game or leave a web view."""

from soft17.web.features.offline.clearing import ClearingNotice
from soft17.web.features.offline.screens import InstallScreen, LeaveScreen
from soft17.web.features.offline.updates import Updates

PARTS = (Updates, ClearingNotice)
SCREENS = (InstallScreen, LeaveScreen)
