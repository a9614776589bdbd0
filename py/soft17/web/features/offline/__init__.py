"""Applies updates, and explains how to install the game or leave an in-app browser."""

from soft17.web.features.offline.clearing import ClearingNotice
from soft17.web.features.offline.screens import InstallScreen, LeaveScreen
from soft17.web.features.offline.updates import Updates

PARTS = (Updates, ClearingNotice)
SCREENS = (InstallScreen, LeaveScreen)
