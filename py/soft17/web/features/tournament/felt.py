"""Draws the felt: the dealer, the three rivals and the player.

It is drawn again for every card, so the pieces that seldom change are remembered.
"""

from collections.abc import Sequence
from functools import lru_cache

from soft17.engine import Card, Hand
from soft17.engine.boxes import PLAYER, Box
from soft17.profile.endings import tone_of
from soft17.tournament.game import Tournament
from soft17.tournament.rules import MINIMUM, ROUNDS, RULES, SEATS
from soft17.tournament.standings import places
from soft17.web.features.tournament import finale
from soft17.web.features.tournament.cast import Cast, mood_of
from soft17.web.features.tournament.scene import ArenaScene, ArenaStage
from soft17.web.ui import Content, Html, Texts, el, icon
from soft17.web.ui.chips import stack_markup
from soft17.web.ui.faces import face
from soft17.web.ui.hands import hand_markup
from soft17.web.ui.tournament_results import place_name

Pieces = dict[str, Html]
"""The markup of each element that can change during a stage, by its id."""

_DEALER = "arena-dealer"


def felt(t: Texts, cast: Cast, scene: ArenaScene, pieces: Pieces) -> Html:
    content: Content
    if scene.stage is ArenaStage.BUILD_UP:
        content = finale.build_up(t, cast, scene.stacks)
    else:
        own, *rivals = (pieces[_seat_id(seat)] for seat in SEATS)
        content = pieces[_DEALER], el("div", rivals, id="arena-rivals"), own
    return el("div", _rounds(scene.standings.number), content, id="arena-felt", cls="baize")


def felt_pieces(
    t: Texts, cast: Cast, scene: ArenaScene, sender: Tournament | None, bet: int
) -> Pieces:
    """Draw the dealer and the seats. `bet` is what the player has chosen, and has yet to place."""
    own = _seat(t, cast, scene, PLAYER, _friend(t, scene, sender) if sender else None, bet)
    rivals = {_seat_id(seat): _seat(t, cast, scene, seat) for seat in SEATS[1:]}
    return {_DEALER: _dealer(t, scene), _seat_id(PLAYER): own, **rivals}


def _seat_id(seat: int) -> str:
    return f"arena-seat-{seat}"


def friends_stack(sender: Tournament, rounds: int) -> int:
    """Return the friend's stack after so many rounds. Their game may have ended sooner."""
    return sender.history[: rounds + 1][-1][PLAYER]


@lru_cache(1)
def _rounds(now: int) -> Html:
    """Draw a mark for each round. The title says the same to screen readers."""
    marks = (el("i", data_past=n < now, data_now=n == now) for n in range(1, ROUNDS + 1))
    return el("div", marks, id="arena-rounds", aria_hidden="true")


def _dealer(t: Texts, scene: ArenaScene) -> Html:
    if not (visible := scene.visible) or not visible.dealer:
        return el("div", icon("trophy"), id=_DEALER)
    done = not RULES.dealer_draws(visible.dealer_total)
    return _dealers_hand(t, tuple(visible.dealer), done)


@lru_cache(1)
def _dealers_hand(t: Texts, cards: tuple[Card | None, ...], done: bool) -> Html:
    hand = hand_markup(t, t("table.dealer"), cards, finished=done, data_odd=_odd(cards))
    return el("div", hand, id=_DEALER)


def _odd(cards: Sequence[Card | None]) -> str | None:
    """It changes with each card that is dealt or turned face up, so the styles can tell."""
    return "" if sum(card is not None for card in cards) % 2 else None


def _seat(
    t: Texts, cast: Cast, scene: ArenaScene, seat: int, beside: Content = None, bet: int = 0
) -> Html:
    place, box = places(scene.stacks)[seat], scene.box(seat)
    badge = el("i", icon("crown") if place == 1 else place, aria_hidden="true")
    # Before the first round, nobody leads.
    rank = (badge, _unseen(place_name(t, place))) if len(set(scene.stacks)) > 1 else None
    portrait = cast.face(seat, mood_of(scene.reactions.get(seat)))
    plate = _plate(t, portrait, cast.names[seat], scene.stacks[seat], rank)
    chosen = bet if scene.turn == seat else 0
    return el(
        "div",
        plate,
        _stake(t, scene, seat, box, chosen),
        _hands(t, cast, scene, box) if box and box.received else _spot(scene, seat, chosen),
        beside,
        _bubble(t, cast, scene, seat),
        id=_seat_id(seat),
        cls="arena-seat",
        role="group",
        aria_label=cast.names[seat],
        data_who=cast.ids[seat],
        data_turn=scene.turn == seat,
        data_leads=bool(rank) and place == 1,
        data_out=scene.stacks[seat] < MINIMUM,
    )


@lru_cache(8)
def _plate(t: Texts, portrait: Html, name: str, chips: int, rank: Content, **more: str) -> Html:
    words = el("span", el("small", name), " ", el("b", t.points(chips)))
    return el("p", portrait, words, " ", rank, cls="arena-plate", **more)


def _friend(t: Texts, scene: ArenaScene, sender: Tournament) -> Html:
    chips = friends_stack(sender, scene.rounds_settled)
    return _plate(t, face("friend"), t("tournament.friend.name"), chips, None, id="arena-friend")


def _stake(t: Texts, scene: ArenaScene, seat: int, box: Box | None, chosen: int) -> Html:
    """Draw a seat's bet with any doubles and splits, and its net once the round is settled."""
    if seat not in scene.standings.order:
        return el("p", t("tournament.out"), cls="arena-stake")
    if box and scene.stage is ArenaStage.SETTLED:
        net = t.signed(box.hands_net) if box.hands_net else t("table.outcome.push")
        return el("p", el("b", net), cls="arena-stake", data_tone=tone_of(box.hands_net))
    stake = sum(hand.stake for hand in box.hands) if box else 0
    if not (stake := stake or scene.standings.bets[seat]):
        return el("p", cls="arena-stake", data_chosen=t.points(chosen) if chosen else None)
    return _staked(t, stake)


@lru_cache(8)
def _staked(t: Texts, stake: int) -> Html:
    amount = _unseen(t("table.bet")), " ", el("b", t.points(stake))
    return el("p", stack_markup(stake, RULES.chips), amount, cls="arena-stake")


def _spot(scene: ArenaScene, seat: int, chosen: int) -> Html | None:
    """Draw the circle in which a seat's chips lie until its first card comes."""
    if seat not in scene.standings.order:
        return None
    bet = scene.standings.bets[seat] or chosen
    return el("div", stack_markup(bet, RULES.chips) if bet else None, cls="arena-spot")


def _hands(t: Texts, cast: Cast, scene: ArenaScene, box: Box) -> Html:
    count = len(box.hands)

    def hand(index: int) -> Html:
        numbered = t("table.hand_of", hand=index + 1, hands=count) if count > 1 else ""
        playing = count > 1 and scene.turn == box.owner and index == box.finished
        name = numbered or cast.names[box.owner]
        return _hand(t, name, box.hands[index], index < box.finished, playing)

    return el("div", map(hand, range(count)), cls="arena-hands", data_count=count)


@lru_cache(16)
def _hand(t: Texts, name: str, held: Hand, finished: bool, playing: bool) -> Html:
    gave_up = _unseen(t("table.outcome.surrender"))
    return hand_markup(
        t,
        name,
        held.cards,
        el("p", icon("flag"), gave_up, cls="arena-flag") if held.surrendered else None,
        finished=finished or held.total.best == 21,
        aria_current="true" if playing else None,
        data_lost="" if held.surrendered or held.total.best > 21 else None,
        data_odd=_odd(held.cards),
    )


def _bubble(t: Texts, cast: Cast, scene: ArenaScene, seat: int) -> Html | None:
    if reaction := scene.reactions.get(seat):
        return el("p", cast.remark(seat, reaction), cls="arena-bubble")
    if scene.called and scene.turn == seat:
        return el("p", t.move(scene.called), cls="arena-bubble")
    return None


def _unseen(text: str) -> Html:
    return el("span", text, cls="unseen")
