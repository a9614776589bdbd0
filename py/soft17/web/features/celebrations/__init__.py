"""Celebrates a blackjack, a prize or a new best score, each according to its size."""

from soft17.web.features.celebrations.celebrations import Celebrations

PARTS = (Celebrations,)
