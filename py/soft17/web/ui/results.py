"""Names for a round's result and for the lines of a paytable."""

from soft17.engine import VisibleRound
from soft17.engine.wagers.wager import PayLine
from soft17.profile.endings import ending
from soft17.web.ui.texts import Texts


def headline(t: Texts, visible: VisibleRound) -> str:
    return t(f"table.result.{ending(visible, visible.result).name}") if visible.result else ""


def line_name(t: Texts, wager: str, line: PayLine) -> str:
    return t(f"table.{wager}.{line.name}", n=line.cards)
