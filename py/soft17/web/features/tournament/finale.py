"""The last round's build-up: who must do what to win."""

from soft17.engine import VisibleRound
from soft17.engine.boxes import PLAYER, Box
from soft17.engine.payoff import DEALER_TOTALS, payoff
from soft17.tournament.rules import MINIMUM, RULES, SEATS
from soft17.tournament.standings import Stacks, places
from soft17.web.features.tournament.cast import Cast
from soft17.web.ui import Html, Texts, el


def ranked(stacks: Stacks) -> list[int]:
    """Return the seats from the largest stack to the smallest."""
    return sorted(SEATS, key=lambda seat: -stacks[seat])


def need(t: Texts, cast: Cast, stacks: Stacks, seat: int) -> str:
    """Say what a seat must do in the last round to finish first."""
    leader = next(other for other in ranked(stacks) if other != seat)
    gap = stacks[leader] - stacks[seat]
    if stacks[seat] < MINIMUM:
        return t("tournament.out")
    if gap < 0:
        return t("tournament.final.defend", gap=-gap)
    if leader == PLAYER:
        return t("tournament.final.chase_you" if gap else "tournament.final.level_you", gap=gap)
    said = "tournament.final.chase" if gap else "tournament.final.level"
    return t(said, gap=gap, name=cast.names[leader])


def spoken_needs(t: Texts, cast: Cast, stacks: Stacks) -> list[str]:
    return [
        t("tournament.say.need", name=cast.names[seat], need=need(t, cast, stacks, seat))
        for seat in ranked(stacks)
    ]


def build_up(t: Texts, cast: Cast, stacks: Stacks) -> Html:
    def line(turn: int, seat: int) -> Html:
        words = el("span", el("b", cast.names[seat]), " ", el("small", need(t, cast, stacks, seat)))
        content = cast.face(seat), words, " ", el("strong", t.points(stacks[seat]))
        leads = places(stacks)[seat] == 1
        return el("li", content, data_who=cast.ids[seat], data_leads=leads, style=f"--turn:{turn}")

    lines = el("ol", (line(*each) for each in enumerate(ranked(stacks))))
    return el("div", el("h3", t("tournament.final.heading")), lines, id="build-up")


def reach(box: Box) -> tuple[int, int]:
    """Return the least and the most that a box can net with the stakes that it has now.

    The player has a move to make, so the dealer has peeked and has no blackjack.
    """
    least = most = 0
    for index, hand in enumerate(box.hands):
        nets = [-hand.stake, hand.stake]
        if index < box.finished or hand.is_blackjack(RULES):
            ending = box.ending(index, RULES)
            nets = [payoff(RULES, ending, dealer).points(box.bet) for dealer in DEALER_TOTALS]
        least, most = least + min(nets), most + max(nets)
    return least, most


def outlook(t: Texts, cast: Cast, stacks: Stacks, visible: VisibleRound) -> str:
    """Say what a win is worth at a move in the last round, if no stake changes."""
    ends = {box.owner: [stacks[box.owner] + net for net in reach(box)] for box in visible.boxes}
    lost, won = ends.pop(PLAYER)
    out_of_reach = [cast.names[seat] for seat, (least, _) in ends.items() if least > won]
    threats = [cast.names[seat] for seat, (_, most) in ends.items() if most > won]
    if out_of_reach:
        return t("tournament.final.short", chips=won, names=t.listed(out_of_reach))
    if threats:
        return t("tournament.final.open", chips=won, names=t.listed(threats))
    if any(most > lost for _, most in ends.values()):
        return t("tournament.final.win", chips=won)
    return t("tournament.final.safe", chips=lost)
