"""What the table says under the rules of other games."""

from collections.abc import Iterator

from soft17.engine import ACE, Hand, Move, Position, Result, VisibleRound
from soft17.engine import events as ev
from soft17.engine.bonuses import BONUS_PAYS, Bonus, bonus_of, trio_card
from soft17.engine.boxes import PLAYER
from soft17.engine.moves import RESCUE_MOVES
from soft17.engine.payoff import Special
from soft17.profile.seat import Seat
from soft17.stats.names import outcome_key
from soft17.web.table import commentary, prompts
from soft17.web.table.wording import Wording
from soft17.web.ui import Content, Texts
from soft17.web.ui.games import free_stake, named_headline, pushes_on_22
from soft17.web.ui.hands import at_box


class GameWording(Wording):
    def prompts(self, seat: Seat) -> list[str]:
        played = seat.game.round
        if not played or not seat.in_round or Move.INSURE in played.legal_moves:
            return super().prompts(seat)
        if played.legal_moves == RESCUE_MOVES:
            visible, stake = played.visible, played.position.hand.stake
            key = "games.note.rescue" if stake else "games.note.rescue_free"
            offer = self.t(key, points=min(visible.box.bet, stake), stake=stake)
            return [at_box(self.t, visible, visible.box, offer)]
        return list(_in_reach(self.t, played.position))[:1]

    def why_not(self, seat: Seat, move: Move) -> str | None:
        t, played, rules = self.t, seat.game.round, seat.rules
        if played and seat.in_round and Move.INSURE not in played.legal_moves:
            position = played.position
            hand = position.hand
            if move is Move.SURRENDER and rules.rescue and len(position.received) > 2:
                return t("games.why.surrender")
            by_total = Move.HIT in position.allowed and (
                rules.double_after_split or not hand.from_split
            )
            barred = move is Move.DOUBLE and move not in position.allowed
            if barred and by_total and rules.double_any_cards:
                return t("table.why.double_on", totals=rules.double_on.replace("-", "–"))
        return prompts.why_not(t, seat, move)

    def notes(self, visible: VisibleRound) -> list[str]:
        usual = super().notes(visible)
        if not (commentary.is_unusual(visible.setup.rules) and visible.own):
            return usual
        first = int(visible.refilled)
        said = dict.fromkeys(_result_notes(self.t, visible))
        return [*usual[:first], *said, *usual[first:], *_minor_notes(self.t, visible)]

    def spoken(self, event: ev.Event, visible: VisibleRound) -> str | None:
        t = self.t
        match event:
            case ev.RoundSettled(result, balance):
                title, net = self.headline(visible), t.signed(result.net)
                return t("table.say.result", result=title, net=net, balance=balance)
            case ev.MoveMade(free=free) if free and visible.boxes[event.box].owner == PLAYER:
                said = t("games.say.free", points=free), super().spoken(event, visible)
                return " ".join(filter(None, said))
            case ev.HandSettled(place, index, _, net) if len(visible.own_hands) > 1:
                word = t(outcome_key(visible.setup.rules, event))
                told = t("table.say.hand", hand=index + 1, outcome=word, net=t.signed(net))
                return at_box(t, visible, visible.boxes[place], told)
        return super().spoken(event, visible)

    def headline(self, visible: VisibleRound) -> str:
        return named_headline(self.t, visible)

    def outcome(self, settled: ev.HandSettled) -> str:
        """A split hand has room for one word. The notes give the whole name."""
        if isinstance(settled.special, Bonus):
            return self.t("games.tag.bonus")
        if settled.special is Special.CHARLIE:
            return self.t("games.tag.charlie")
        if settled.special is Special.RESCUE:
            return self.t("games.move.rescue")
        return super().outcome(settled)

    def stake(self, hand: Hand) -> Content:
        return super().stake(hand) if hand.stake else None, free_stake(self.t, hand.free)


def _in_reach(t: Texts, position: Position) -> Iterator[str]:
    """Say what the next card or move would bring that it would not at a usual table."""
    rules, hand = position.rules, position.hand
    if Move.HIT not in position.legal:
        return
    if len(hand.cards) + 1 == rules.charlie:
        yield t("games.note.near_charlie", name=t(f"games.name.charlie_{rules.charlie}"))
    wanted = 21 - hand.total.best
    if rules.bonuses and wanted <= 11:
        cards = sorted([*hand.values, wanted])
        if bonus := bonus_of(cards, hand.suiting):
            pays, per = BONUS_PAYS[bonus]
            key = "games.note.near_trio" if trio_card(hand.values) else "games.note.near_bonus"
            yield t(key, trio="-".join(map(str, cards)), pays=pays, per=per)
    if rules.double_aces_low and hand.total.soft and Move.DOUBLE in position.legal:
        yield t("games.note.would_be_low", total=sum(hand.values))


def _result_notes(t: Texts, visible: VisibleRound) -> Iterator[str]:
    if not (result := visible.result):
        return
    rules = visible.setup.rules
    settled = [hand for box in visible.own for hand in box.settled.values()]
    for hand in settled:
        if isinstance(hand.special, Bonus):
            pays, per = BONUS_PAYS[hand.special]
            yield t("games.note.bonus", name=t(outcome_key(rules, hand)), pays=pays, per=per)
        elif hand.special is Special.CHARLIE:
            yield t("games.note.charlie", n=rules.charlie)
    if result.dealer_blackjack:
        yield _dealer_blackjack(t, visible, result)
    elif any(hand.special is Special.TWENTY_ONE for hand in settled):
        yield t("games.note.always_wins")
    if any(hand.special is Special.DEALER_22 for hand in settled):
        yield t("games.note.dealer_22")


def _dealer_blackjack(t: Texts, visible: VisibleRound, result: Result) -> str:
    rules = visible.setup.rules
    ended = [(box.hands[i], hand.net) for box in visible.own for i, hand in box.settled.items()]
    lost = [(hand, net) for hand, net in ended if net <= 0 and not hand.is_blackjack(rules)]
    if rules.twenty_one_wins and not lost:
        both = result.blackjacks == len(ended)
        return t("games.note.both_blackjack" if both else "games.note.beats_blackjack")
    if any(rules.is_charlie(len(hand.cards), hand.total.best) for hand, _ in lost):
        return t("games.note.charlie_loses")
    if any(net > 0 or (hand.doubled and hand.surrendered) for hand, net in ended):
        return t("table.note.dealer_blackjack")
    if rules.busted_bets_too and not rules.peek and not any(hand.surrendered for hand, _ in lost):
        taken, staked = -sum(net for _, net in lost), sum(hand.stake for hand, _ in lost)
        if taken < staked:
            return t("games.note.took_some", taken=taken, points=staked - taken)
        if staked > visible.setup.stake:
            return t("games.note.took_each", taken=taken)
    return commentary.dealer_blackjack(t, visible, result)


def _minor_notes(t: Texts, visible: VisibleRound) -> Iterator[str]:
    if any(ACE in hand.values[: hand.low] for hand in visible.hands):
        yield t("games.note.aces_low")
    if visible.result:
        nets = [
            hand.net
            for box in visible.own
            for index, hand in box.settled.items()
            if box.hands[index].free
        ]
        if nets and not pushes_on_22(visible):
            yield t("games.note.free_won" if max(nets) > 0 else "games.note.free_lost")
