"""The lines that explain a surprise, and what is read aloud."""

from collections.abc import Iterator

from soft17.engine import ACE, TEN, Card, Move, Result, Rules, Total, VisibleRound
from soft17.engine import events as ev
from soft17.engine.boxes import PLAYER, Box
from soft17.engine.wagers.insurance import INSURANCE
from soft17.engine.wagers.paytable_bets import PAYTABLE_BETS
from soft17.engine.wagers.wager import Settlement
from soft17.web.ui import Texts
from soft17.web.ui.hands import at_box, spoken_total
from soft17.web.ui.results import headline, line_name

MOST_NOTES = 2


def is_unusual(rules: Rules) -> bool:
    """Return whether the table needs the words and the print of the feature for other games."""
    return rules.other_game or (rules.busted_bets_too and not rules.peek)


def notes(t: Texts, visible: VisibleRound) -> list[str]:
    """Return the notes that explain the felt as it lies, the most important first."""
    return [*_result_notes(t, visible), *_rule_notes(t, visible), *_minor_notes(t, visible)]


def _result_notes(t: Texts, visible: VisibleRound) -> Iterator[str]:
    if visible.refilled:
        yield t("table.note.refilled", balance=visible.balance)
    if not (result := visible.result):
        return
    for settled in (*_side_bets(visible), *_insurance(visible)):
        if settled.net > 0 or settled.line:
            yield _wager_note(t, settled)
    told = result.net_of(INSURANCE.name) > 0 or is_unusual(visible.setup.rules)
    if result.dealer_blackjack and not told:
        yield dealer_blackjack(t, visible, result)


def dealer_blackjack(t: Texts, visible: VisibleRound, result: Result) -> str:
    rules = visible.setup.rules
    hands = visible.own_hands
    extra = sum(hand.stake for hand in hands) - visible.setup.stake
    if result.blackjacks == len(visible.own):
        return t("table.note.both_blackjack")
    if any(hand.surrendered for hand in hands):
        return t("table.note.early_surrender" if rules.early_surrender else "table.note.too_late")
    if not extra:
        return t("table.note.dealer_blackjack")
    if rules.original_bets_only:
        return t("table.note.returned", points=extra)
    if not rules.hole_card:
        return t("table.note.no_hole_card")
    was_split = any(hand.from_split for hand in hands)
    return t("table.note.took_split" if was_split else "table.note.took_double")


def _rule_notes(t: Texts, visible: VisibleRound) -> Iterator[str]:
    rules, hands = visible.setup.rules, visible.hands
    if visible.active is not None:
        hand = hands[visible.active]
        if len(hand.cards) > 1 and hand.total.best < rules.stand_from:
            yield t("table.note.must_draw", total=rules.stand_from)
    if hands and hands[0].from_split:
        if any(sorted(hand.values) == [ACE, TEN] for hand in hands):
            yield t("table.note.split_21")
        elif hands[0].values[0] == ACE and not rules.hit_split_aces:
            yield t("table.note.split_aces")
    elif rules.ace_first and hands and hands[0].values == [TEN, ACE]:
        yield t("table.note.ten_first")
    if rules.ace_first and [card and card.value for card in visible.dealer] == [TEN, ACE]:
        yield t("table.note.dealer_ten_first")


def _minor_notes(t: Texts, visible: VisibleRound) -> Iterator[str]:
    yield from _plain_losses(t, _insurance(visible))
    if visible.result:
        if visible.dealer_total.best > 21 + visible.setup.rules.dealer_22_pushes:
            yield t("table.note.dealer_bust", total=visible.dealer_total.best)
        yield from _plain_losses(t, _side_bets(visible))


def _side_bets(visible: VisibleRound) -> list[Settlement]:
    """Return the side bets that get a note. Each of several boxes shows its own."""
    box = visible.box
    return [box.settlements[name] for name in box.side_bets] if len(visible.own) == 1 else []


def _insurance(visible: VisibleRound) -> list[Settlement]:
    """Return the insurance of all the player's boxes as one wager, if any has been settled."""
    settled = [each for box in visible.own if (each := box.settlements.get(INSURANCE.name))]
    stake, net = sum(each.stake for each in settled), sum(each.net for each in settled)
    return [Settlement(INSURANCE.name, stake, net)] if settled else []


def _plain_losses(t: Texts, settlements: list[Settlement]) -> list[str]:
    return [_wager_note(t, each) for each in settlements if each.net < 0 and not each.line]


def _wager_note(t: Texts, settled: Settlement) -> str:
    """Say that a wager won, that it made a line and still lost, or that it simply lost."""
    wager, stake, net, line, _ = settled
    named = line_name(t, wager, line) if line else ""
    if wager in PAYTABLE_BETS:
        key = "table.side_bet.won" if line else "table.side_bet.lost"
        return t(key, name=t(f"table.{wager}.bet"), line=named, stake=stake, net=net)
    said = "won" if net > 0 else "missed" if line else "lost"
    return t(f"table.{wager}.{said}", stake=stake, net=net, prize=settled.returned, line=named)


def spoken(t: Texts, event: ev.Event, visible: VisibleRound) -> str | None:
    """Return what a screen reader says once the event is on the felt."""
    match event:
        case ev.BoxEvent(place) if (box := visible.boxes[place]).owner == PLAYER:
            said = _spoken_at_box(t, event, box, several=len(visible.own) > 1)
            return said and at_box(t, visible, box, said)
        case ev.DealerDrew(None):
            return t("table.say.hole")
        case ev.DealerDrew(Card() as card):
            return _card_said(t, "table.say.dealer", card, visible.dealer_total)
        case ev.HoleTurned(card):
            return _card_said(t, "table.say.turn", card, visible.dealer_total)
        case ev.RoundSettled(result, balance):
            title = headline(t, visible)
            return t("table.say.result", result=title, net=t.signed(result.net), balance=balance)
    return None


def _spoken_at_box(t: Texts, event: ev.BoxEvent, box: Box, *, several: bool) -> str | None:
    hands = len(box.hands)
    match event:
        case ev.HandDrew(_, index, card):
            return _card_said(t, "table.say.player", card, box.hands[index].total)
        case ev.TurnBegan(_, index) | ev.MoveMade(_, index, Move.SPLIT) if hands > 1:
            return t("table.hand_of", hand=index + 1, hands=hands)
        case ev.TurnBegan() if several:
            return spoken_total(t, box.hands[0].total)
        case ev.HandSettled(_, index, outcome, net) if hands > 1 or several:
            word = t(f"table.outcome.{outcome}")
            return t("table.say.hand", hand=index + 1, outcome=word, net=t.signed(net))
        case ev.WagerSettled(_, settled) if settled.wager in PAYTABLE_BETS:
            return _wager_note(t, settled)
    return None


def _card_said(t: Texts, key: str, card: Card, total: Total) -> str:
    return t(key, card=t.card(card), total=spoken_total(t, total))
