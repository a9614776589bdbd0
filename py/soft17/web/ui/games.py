"""What the screens share of other games: the names of moves and results, and the free chip."""

from soft17.engine import Move, Position, VisibleRound
from soft17.engine.boxes import Box
from soft17.profile.endings import ending
from soft17.stats.names import move_key, special_key
from soft17.web.ui.markup import Html, el
from soft17.web.ui.results import headline
from soft17.web.ui.texts import Texts


def move_name(t: Texts, position: Position, move: Move) -> str:
    """Name a move as its button does, such as "Free double"."""
    return t(move_key(position, move))


def special_names(t: Texts, visible: VisibleRound, box: Box) -> list[str]:
    keys = (special_key(visible.setup.rules, hand) for _, hand in sorted(box.settled.items()))
    return [t(key) for key in dict.fromkeys(keys) if key]


def named_headline(t: Texts, visible: VisibleRound) -> str:
    """Name a lone hand's result by its bonus or rule, unless a side bet overturned it."""
    if visible.result and len(visible.own_hands) == 1:
        names = special_names(t, visible, visible.box)
        if names and ending(visible, visible.result).name == visible.box.settled[0].outcome:
            return names[0]
    return headline(t, visible)


def free_stake(t: Texts, points: int) -> Html | None:
    """Draw the house's stake as a gold chip, or nothing if there is none."""
    label = el("span", t("games.free_stake"), cls="unseen")
    return el("span", label, " ", el("b", t.points(points)), cls="free-stake") if points else None


def pushes_on_22(visible: VisibleRound) -> bool:
    return visible.setup.rules.dealer_22_pushes and visible.dealer_total.best == 22
