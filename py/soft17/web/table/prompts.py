"""What the table says about the choice in front of the player, and why a button is off."""

from collections.abc import Sequence

from soft17.engine import Bet, Move, allowed_moves
from soft17.engine.bets import Refusal, priced
from soft17.engine.moves import extra_stake
from soft17.profile.endings import is_even_money
from soft17.profile.seat import Seat, total
from soft17.web.ui import Html, Texts, plain_button
from soft17.web.ui.hands import at_box


def prompts(t: Texts, seat: Seat) -> list[str]:
    game = seat.game
    if game.round and Move.INSURE in game.legal_moves:
        key = "table.note.even_money" if is_even_money(game.round) else "table.note.insurance"
        visible = game.round.visible
        offer = t(key, points=extra_stake(Move.INSURE, visible.box.bet))
        return [at_box(t, visible, visible.box, offer)]
    if seat.in_round:
        return []
    if seat.affordable_room:
        return [t("table.note.room_too_high", minimum=game.room.minimum)]
    if refused := seat.deal_refusal:
        return [refusal_text(t, seat, refused, seat.bets)]
    if seat.rules.penetration and game.shoe.spent:
        return [t("table.note.cut_card")]
    return []


def step_down_button(t: Texts, seat: Seat) -> Html | None:
    """Return a button to a room that the player can afford, if this one is too dear."""
    if seat.in_round or not (room := seat.affordable_room):
        return None
    label = t("table.go_to_room", room=t(f"table.room.{room.id}"))
    return plain_button(label, "step-down", room.id)


def refusal_text(t: Texts, seat: Seat, refused: Refusal, bets: Sequence[Bet]) -> str:
    limits = {"minimum": seat.game.room.minimum, "maximum": seat.game.room.maximum}
    bet = total(bets)
    if refused is Refusal.SIDE_BALANCE and seat.side_bets:
        *earlier, (name, price) = priced(seat.side_bets, bet).items()
        return t(f"table.{name}.too_dear", bet=bet + sum(dict(earlier).values()), price=price)
    if refused in (Refusal.BALANCE, Refusal.SIDE_BALANCE) and bet > max(n for n, _ in bets):
        return t("table.refused.total", total=bet)
    return t(f"table.refused.{refused.name.lower()}", bet=bet, **limits)


def spoken_bet(t: Texts, seat: Seat) -> str:
    """Say what lies on the chosen spot, and on the whole felt if that is more."""
    if total(seat.bets) == seat.on_spot:
        return t("table.say.bet", bet=seat.on_spot)
    return t("table.say.bets", bet=seat.on_spot, total=total(seat.bets))


def why_not(t: Texts, seat: Seat, move: Move) -> str | None:
    """Return why a move's button is off, in a round that is waiting for a move."""
    played, rules = seat.game.round, seat.rules
    if not played or not seat.in_round or Move.INSURE in played.legal_moves:
        return None
    position = played.position
    hand, hands, up = position.hand, len(position.hands), position.up.value
    if move in allowed_moves(rules, hand.values, hands, up=up):
        return t("table.why.balance", points=extra_stake(move, played.visible.box.bet))
    match move:
        case Move.STAND:
            return t("table.note.must_draw", total=rules.stand_from)
        case Move.HIT | Move.DOUBLE if Move.HIT not in played.legal_moves:
            return t("table.note.split_aces")
        case Move.DOUBLE if hand.from_split and not rules.double_after_split:
            return t("table.why.double_after_split")
        case Move.DOUBLE if len(hand.cards) == 2:
            return t("table.why.double_on", totals=rules.double_on.replace("-", "–"))
        case Move.DOUBLE:
            return t("table.why.double")
        case Move.SPLIT if len(hand.cards) == 2 and len(set(hand.values)) == 1:
            return t("table.why.no_resplit")
        case Move.SPLIT:
            return t("table.why.split")
        case Move.SURRENDER if not rules.surrenders_against(up):
            return t("table.why.surrender_ace")
        case Move.SURRENDER:
            return t("table.why.surrender")
    return None
