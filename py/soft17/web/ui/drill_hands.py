"""A hand on a drill's felt, and the buttons that play it."""

from collections.abc import Mapping, Sequence

from soft17.engine import Card, Move, Position, total_of
from soft17.odds.asks import BET
from soft17.training.drills import DrillQuestion
from soft17.web.ui.advice import amount, rule_behind, rule_text
from soft17.web.ui.drills import baize, key
from soft17.web.ui.games import move_name
from soft17.web.ui.hands import hand_markup, spoken_total
from soft17.web.ui.markup import Content, Html, el, icon
from soft17.web.ui.texts import Texts
from soft17.web.ui.widgets import button

PLAYS = (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)


def drill_felt(
    t: Texts,
    dealer: Sequence[Card | None],
    player: Sequence[Card],
    fresh: Sequence[Card | None] = (),
    *,
    asking: bool = True,
    totals: bool = True,
    kind: str = "",
) -> Html:
    """Draw the dealer's and the player's hands. The round is over once the hole card is face up.

    `kind` names a hand that is doubled or free.
    """
    over, blind = len(dealer) > 1 and None not in dealer, None if totals else ""
    hands = (
        hand_markup(t, t("table.dealer"), dealer, finished=True, fresh=fresh, data_blind=blind),
        hand_markup(
            t,
            kind or t("table.you"),
            player,
            finished=over,
            fresh=fresh,
            data_blind=blind,
            data_kind=kind or None,
            data_long="" if len(player) > 3 else None,
        ),
    )
    return baize(f"{kind} {spoken_hand(t, dealer[0], player, totals)}".strip(), hands, focus=asking)


def position_felt(
    t: Texts, position: Position, *, asking: bool = True, totals: bool = True
) -> Html:
    dealer = (position.up, None) if position.rules.hole_card else (position.up,)
    cards, kind = position.hand.cards, _hand_kind(t, position)
    return drill_felt(t, dealer, cards, (*dealer, *cards), asking=asking, totals=totals, kind=kind)


def _hand_kind(t: Texts, position: Position) -> str:
    hand = position.hand
    return t("drills.doubled") if hand.doubled else t("drills.free") if hand.on_house else ""


def question_text(t: Texts, position: Position) -> str:
    """Ask for a move, and say what the cards alone do not show."""
    hand = position.hand
    return t(
        "drills.ask_doubled" if hand.doubled else "drills.ask_free" if hand.free else "drills.ask"
    )


def spoken_position(t: Texts, position: Position, totals: bool = True) -> str:
    said = spoken_hand(t, position.up, position.hand.cards, totals)
    return f"{said} {question_text(t, position)}" if _hand_kind(t, position) else said


def spoken_hand(t: Texts, up: Card | None, player: Sequence[Card], totals: bool = True) -> str:
    total = spoken_total(t, total_of([card.value for card in player]))
    said = "drills.spoken" if totals else "drills.spoken_blind"
    return t(said, cards=t.listed(map(t.card, player)), total=total, up=t.card(up))


def verdict(t: Texts, question: DrillQuestion, made: Move) -> tuple[str, Content]:
    """Return a headline for the answer, and the rule of thumb if it was not the chart's move."""
    named, wanted = (move_name(t, question.position, move) for move in (made, question.wanted))
    if made is question.wanted:
        return t("drills.right", move=named), None
    cost, rule = (
        question.cost(made),
        rule_behind(question.chart, question.position, question.wanted, made),
    )
    name = "wrong" if cost else "near_tie"
    title = t(f"drills.{name}", move=named, cost=amount(t, cost), bet=BET)
    return title, (
        t("drills.wanted", move=wanted),
        " ",
        rule and rule_text(t, rule, alone=True),
    )


def move_buttons(t: Texts, position: Position, action: str, made: Move | None = None) -> Html:
    """Draw the same move buttons and keys as the table. All are disabled once a move is `made`."""
    rules = position.rules
    lacks = {Move.SPLIT: rules.max_hands == 1, Move.SURRENDER: not rules.surrender}
    plays = [move for move in PLAYS if not lacks.get(move)]
    shown = position.legal if Move.INSURE in position.legal or position.hand.doubled else plays
    names = {move: move_name(t, position, move) for move in shown}
    return move_row(t, shown, position.legal, action, made, names=names)


def move_row(
    t: Texts,
    shown: Sequence[Move],
    legal: Sequence[Move],
    action: str,
    made: Move | None,
    worths: Mapping[Move, str] | None = None,
    names: Mapping[Move, str] | None = None,
) -> Html:
    """`worths` gives a figure to show under a move's name, and `names` a name such as "Rescue"."""
    pictures = {
        Move.HIT: (icon("plus"), "h"),
        Move.STAND: (icon("hand"), "s"),
        Move.DOUBLE: (icon("chevrons-up"), "d"),
        Move.SPLIT: (icon("split"), "p"),
        Move.SURRENDER: (icon("flag"), "r"),
        Move.INSURE: (icon("shield-check"), "i"),
        Move.DECLINE: (icon("shield-off"), "x"),
    }

    def one(move: Move, picture: Html, letter: str) -> Html:
        worth = (" ", el("small", worths[move])) if worths and move in worths else None
        return button(
            (picture, names[move] if names else t.move(move), worth, key(letter)),
            action,
            move,
            off=True,
            data_move=move,
            data_answer=not made and move in legal,
            data_made=move is made,
            data_key=letter,
            aria_keyshortcuts=letter.upper(),
        )

    return el("div", (one(move, *pictures[move]) for move in shown), cls="answers")
