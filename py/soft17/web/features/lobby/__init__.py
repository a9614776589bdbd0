"""The Play tab, where the player chooses a table, and a room if the table has several."""

from soft17.web.features.lobby.screen import PlayPlace

SCREENS = (PlayPlace,)
