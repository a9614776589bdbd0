"""The one offer of a tournament. It is a feature of its own, so the tournament loads on demand."""

from soft17.web.features.tournament_offer.offer import TournamentOffer

PARTS = (TournamentOffer,)
