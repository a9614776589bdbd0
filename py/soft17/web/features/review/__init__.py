"""The review of one round: its decisions first, then the round card by card."""

from soft17.web.features.review.screen import ReviewScreen

SCREENS = (ReviewScreen,)
