"""The board analyses any hand under any rules. It has its own shoe, and reads no live round."""

from soft17.web.features.board.screen import BoardScreen

SCREENS = (BoardScreen,)
