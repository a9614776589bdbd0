"""The line under the felt, and what screen readers hear each time the player's turn comes."""

from collections.abc import Iterator

from soft17.engine import VisibleRound
from soft17.engine import events as ev
from soft17.engine.boxes import PLAYER, Box
from soft17.tournament.rules import MINIMUM, ROUNDS, SEATS
from soft17.tournament.standings import Stacks, places
from soft17.web.features.tournament import finale
from soft17.web.features.tournament.cast import Cast
from soft17.web.features.tournament.scene import ArenaScene, ArenaStage
from soft17.web.ui import Texts
from soft17.web.ui.drill_hands import spoken_hand
from soft17.web.ui.hands import spoken_total
from soft17.web.ui.results import headline
from soft17.web.ui.tournament_results import place_name


def round_name(t: Texts, number: int) -> str:
    if number == ROUNDS:
        return t("tournament.final.title")
    return t("tournament.round", number=number, rounds=ROUNDS)


def standing(t: Texts, cast: Cast, stacks: Stacks) -> str:
    """Say how far the player is from the lead, or from the nearest rival when leading."""
    best = max(stacks[1:])
    names = t.listed([cast.names[seat] for seat in SEATS[1:] if stacks[seat] == best])
    gap = stacks[PLAYER] - best
    if len(set(stacks)) == 1:
        return t("tournament.standing.all_level", chips=best)
    if gap < 0:
        place = place_name(t, places(stacks)[PLAYER])
        return t("tournament.standing.behind", place=place, gap=-gap, names=names)
    if gap:
        return t("tournament.standing.ahead", gap=gap, names=names)
    return t("tournament.standing.level", names=names)


def note(t: Texts, cast: Cast, scene: ArenaScene, *, waiting: bool) -> tuple[str, str]:
    """Return a heading and a sentence. `waiting` is True when the next press is the player's."""
    visible, where = scene.visible, standing(t, cast, scene.stacks)
    if scene.stage is ArenaStage.SETTLED and visible and visible.result:
        out = scene.stacks[PLAYER] < MINIMUM
        return headline(t, visible), t("tournament.you_are_out") if out else where
    if scene.stage is ArenaStage.BUILD_UP or not waiting:
        return "", where
    if not visible:
        later = [seat for seat in scene.standings.order[::-1] if not scene.standings.bets[seat]]
        return t("tournament.your_bet" if len(later) > 1 else "tournament.your_bet_last"), where
    if scene.standings.rounds_after:
        return t("table.moves"), where
    return "", finale.outlook(t, cast, scene.stacks, visible)


def spoken(t: Texts, cast: Cast, scene: ArenaScene) -> str:
    """Sum up all that was shown since the last call, so that one announcement holds it."""
    unspoken, scene.unspoken = scene.unspoken, []
    lines = []
    if not scene.visible:
        lines.append(t("tournament.say.sentence", words=round_name(t, scene.standings.number)))
    if scene.stage is ArenaStage.BUILD_UP:
        lines += finale.spoken_needs(t, cast, scene.stacks)
    for seat in unspoken:
        if isinstance(seat, int):
            bet = scene.standings.bets[seat]
            lines.append(t("tournament.say.bet", name=cast.names[seat], bet=bet))
    if scene.visible:
        lines += _spoken_round(t, cast, scene, scene.visible, unspoken)
    return " ".join([*lines, *filter(None, note(t, cast, scene, waiting=True)[::-1])])


def _spoken_round(
    t: Texts, cast: Cast, scene: ArenaScene, visible: VisibleRound, unspoken: list[ev.Event | int]
) -> Iterator[str]:
    finished = {event.box for event in unspoken if isinstance(event, ev.HandFinished)}
    for box in visible.boxes:
        if box.place in finished:
            yield _spoken_box(t, cast, box)
    if visible.active is not None:
        if len(visible.hands) > 1:
            hand = t("table.hand_of", hand=visible.active + 1, hands=len(visible.hands))
            yield t("tournament.say.sentence", words=hand)
        yield spoken_hand(t, visible.up, visible.hands[visible.active].cards)
    if visible.result:
        yield t("tournament.say.dealer", total=visible.dealer_total.best)
        for box in visible.boxes:
            net, chips = t.signed(box.hands_net), scene.stacks[box.owner]
            yield t("tournament.say.result", name=cast.names[box.owner], net=net, chips=chips)


def _spoken_box(t: Texts, cast: Cast, box: Box) -> str:
    totals = [
        t("table.outcome.surrender") if hand.surrendered else spoken_total(t, hand.total)
        for hand in box.hands
    ]
    raised = (stake := sum(hand.stake for hand in box.hands)) > box.bet
    said = "tournament.say.raised" if raised else "tournament.say.hand"
    return t(said, name=cast.names[box.owner], totals=t.listed(totals), bet=stake)
