"""Warms up the browser while the page is idle, so that the first deal is fast."""

from soft17.web.features.warm_up.history_upgrade import HistoryUpgrade
from soft17.web.features.warm_up.warm_up import WarmUp

PARTS = (WarmUp, HistoryUpgrade)
