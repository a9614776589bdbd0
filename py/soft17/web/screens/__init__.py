"""The menu, the lobby, settings, sound, and what all later screens share."""

MODULES = (
    "soft17.web.screens.sound",
    "soft17.web.screens.widgets",
    "soft17.web.screens.menu",
    "soft17.web.screens.lobby",
    "soft17.web.screens.settings",
    "soft17.web.screens.sharing",
    "soft17.web.screens.jackpot",
    "soft17.web.screens.warm_up",
)
