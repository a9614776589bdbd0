"""Backing up, restoring and erasing."""

MODULES = ("soft17.web.saves.files", "soft17.career.backup")
