"""The board: any hand under any rules. It has a shoe of its own, and reads no round in play."""

from soft17.web.features.board.screen import BoardScreen

SCREENS = (BoardScreen,)
