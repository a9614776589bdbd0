"""The rules screen, and counting."""

MODULES = (
    "soft17.odds.counting",
    "soft17.career.counts",
    "soft17.career.edges",
    "soft17.web.casino.options",
    "soft17.web.casino.rules",
    "soft17.web.casino.questions",
    "soft17.web.casino.quiz",
    "soft17.web.casino.countdown",
    "soft17.web.casino.strip",
    "soft17.web.casino.ramp",
    "soft17.web.casino.counting",
)
