"""The tournament's fixed rules. Saves and links are replayed by them, so they never change."""

from dataclasses import replace

from soft17.engine import CASINO, Room

SEATS = range(4)
"""The player has seat 0, which is `PLAYER`. A seat's number is the owner of its box."""
ROUNDS = 10
START = 1_000
MINIMUM = 10
MAXIMUM = 500
STEP = 10
SEEDS = range(2**32)

RULES = replace(
    CASINO,
    start=START,
    refill_under=0,
    rooms=(Room("", MINIMUM, MAXIMUM),),
    bet_step=STEP,
    penetration=0,
    insurance=False,
    adjustable=False,
)
