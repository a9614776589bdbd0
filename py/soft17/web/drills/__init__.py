"""Drills and the daily ten."""

MODULES = (
    "soft17.career.daily",
    "soft17.career.training",
    "soft17.web.drills.desk",
    "soft17.web.drills.parts",
    "soft17.career.lessons",
    "soft17.web.drills.hands",
    "soft17.web.drills.decisions",
    "soft17.web.drills.choosing",
    "soft17.web.drills.daily",
)
