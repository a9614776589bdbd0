"""Backing up, restoring and erasing."""

MODULES = (
    "soft17.career.ledger",
    "soft17.career.training",
    "soft17.career.backup",
    "soft17.career.codes",
    "soft17.web.saves.files",
    "soft17.web.saves.asking",
    "soft17.web.saves.overview",
    "soft17.web.saves.exporting",
    "soft17.web.saves.restoring",
    "soft17.web.saves.resetting",
)
