"""A blackjack, a prize and a new best, each marked in proportion. Any tap ends it."""

from soft17.web.features.celebrations.celebrations import Celebrations

PARTS = (Celebrations,)
