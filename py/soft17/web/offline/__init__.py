"""Offline play, updates and installing."""

MODULES = (
    "soft17.web.offline.worker",
    "soft17.web.offline.updates",
    "soft17.web.offline.installing",
    "soft17.web.offline.status",
)
