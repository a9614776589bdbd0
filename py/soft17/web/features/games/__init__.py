"""Spanish 21, Pontoon, Free Bet, Charlie and their like: their print, words and help."""

from soft17.web.features.games.felt import GameFelt

ON_DEMAND_PARTS = (GameFelt,)
