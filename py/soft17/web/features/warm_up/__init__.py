"""Doing, while the page is idle, what browsers put off until the first deal needs it."""

from soft17.web.features.warm_up.history_upgrade import HistoryUpgrade
from soft17.web.features.warm_up.warm_up import WarmUp

PARTS = (WarmUp, HistoryUpgrade)
