"""Everything that the first deal does not need, a folder each.

A feature's package lists its `PARTS` and its `SCREENS`. One with parts loads as soon as the first
deal can be dealt. One that is only screens loads when a player first opens one of them, and
its `ON_DEMAND_PARTS` start then.
"""

# Each tab of the menu lists its screens in this order.
FEATURES = (
    "sound",
    "badges",
    "lobby",
    "tournament",
    "tournament_offer",
    "course",
    "daily",
    "drills",
    "chart",
    "card",
    "index_drill",
    "rules",
    "boxes",
    "others",
    "games",
    "counting",
    "test_shoe",
    "next_table",
    "board",
    "side_bets",
    "plan",
    "statistics",
    "history",
    "menu",
    "settings",
    "saves",
    "exports",
    "picture",
    "offline",
    "jackpot",
    "celebrations",
    "coach",
    "review",
    "warm_up",
)
