"""A hand on a drill's felt, and the buttons that play it."""

from collections.abc import Sequence

from soft17.engine.cards import Card
from soft17.engine.hands import total_of
from soft17.engine.moves import Move
from soft17.engine.position import Position
from soft17.engine.rules import Rules
from soft17.web.coach.wording import move_name
from soft17.web.drills.parts import baize, key
from soft17.web.markup import Html, el
from soft17.web.pieces import card_markup
from soft17.web.screens.widgets import button
from soft17.web.words import card_name, icon, t


def felt(
    dealer: Sequence[Card | None],
    player: Sequence[Card],
    fresh: Sequence[Card | None] = (),
    *,
    asking: bool = True,
) -> Html:
    """The cards in `fresh` slide in. A hand is over once the hole card has turned."""

    def spread(who: str, cards: Sequence[Card | None]) -> Html:
        total = total_of([card.value for card in cards if card])
        shown = (el("div", card_markup(c), cls="fresh" if c in fresh else None) for c in cards)
        text = total.text(finished=None not in dealer or cards is dealer)
        return el(
            "div",
            el("span", who, cls="who"),
            el("div", shown, style=f"--count:{len(cards)}"),
            el("b", text, cls="total", data_bust=total.best > 21),
            cls="spread",
        )

    spreads = (spread(t("table.dealer"), dealer), spread(t("table.you"), player))
    return baize(spoken(dealer[0], player), spreads, focus=asking)


def spoken(up: Card | None, player: Sequence[Card]) -> str:
    best, soft = total_of([card.value for card in player])
    total = t("table.say.soft", total=best) if soft and best < 21 else best
    return t(
        "drills.spoken", cards=", ".join(map(card_name, player)), total=total, up=card_name(up)
    )


def move_buttons(position: Position, action: str, made: Move | None = None) -> Html:
    """The table's own row and keys. Once a move is `made`, none of them is on."""
    pictures = {
        Move.HIT: (icon("plus"), "h"),
        Move.STAND: (icon("hand"), "s"),
        Move.DOUBLE: (icon("chevrons-up"), "d"),
        Move.SPLIT: (icon("split"), "p"),
        Move.SURRENDER: (icon("flag"), "r"),
    }
    row = (
        button(
            (picture, move_name(move), key(letter)),
            action,
            move,
            off=True,
            data_move=move,
            data_answer=not made and move in position.legal,
            data_made=move is made,
            data_key=letter,
            aria_keyshortcuts=letter.upper(),
        )
        for move, (picture, letter) in pictures.items()
        if _offered(position.rules, move)
    )
    return el("div", row, cls="answers")


def _offered(rules: Rules, move: Move) -> bool:
    return {Move.SPLIT: rules.max_hands > 1, Move.SURRENDER: rules.surrender}.get(move, True)
