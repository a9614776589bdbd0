"""Other players at Casino: how many sit down, their cards on the felt, and sitting out."""

from soft17.web.features.others.other_players import OtherPlayers
from soft17.web.features.others.screen import OthersScreen

PARTS = (OtherPlayers,)
SCREENS = (OthersScreen,)
