"""The chart as a card, to save on a phone or to print for a wallet."""

from soft17.web.features.card.screen import CardScreen

SCREENS = (CardScreen,)
