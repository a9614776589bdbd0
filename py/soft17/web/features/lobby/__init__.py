"""Play: choosing a table, and a room where it has them."""

from soft17.web.features.lobby.screen import PlayPlace

SCREENS = (PlayPlace,)
