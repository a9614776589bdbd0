"""Bar charts of a decision. Every bar has its figure beside it as text."""

from collections.abc import Collection

from soft17.engine import Move, Position
from soft17.engine.boxes import hand_ending
from soft17.engine.payoff import DEALER_BLACKJACK, DEALER_TOTALS, payoff
from soft17.odds.advice import Advice
from soft17.web.ui.advice import chance, worth
from soft17.web.ui.games import move_name
from soft17.web.ui.markup import Html, el
from soft17.web.ui.texts import Texts


def signed_bar(value: float, among: Collection[float], thickness: int) -> Html:
    """Draw a bar from a zero line to `value`, on a scale that fits every value in `among`."""
    low, high = min(0, *among), max(0, *among)
    zero, end = (1 + 98 * (at - low) / (high - low or 1) for at in (0, value))
    bar = _rect(min(zero, end), abs(end - zero), "gain" if value > 0 else "loss", thickness)
    line = el("rect", x=f"{zero:.1f}%", width=1, height="100%", cls="zero")
    return el("svg", bar, line, aria_hidden="true")


def value_bars(
    t: Texts, position: Position, advice: Advice, made: Move | None = None, *, final: bool = True
) -> Html:
    """Draw each move's value in points, highest first. Tag `made`, and the best move if `final`."""
    values, best = advice.values, advice.best if final else None

    def line(move: Move) -> Html:
        picture = signed_bar(values[move], values.values(), 70)
        tied = final and move is not best and not advice.is_mistake(move)
        tags = {"best": move is best, "near_tie": tied, "made": move is made}
        tag = " · ".join(t(f"coach.tag.{name}") for name, fits in tags.items() if fits)
        name = el("span", move_name(t, position, move), (" ", el("small", tag)) if tag else None)
        figure = el("b", worth(t, values[move], position.bet))
        return el("li", name, picture, " ", figure, data_best=move is best)

    return el("ul", map(line, sorted(values, key=lambda move: -values[move])), cls="value-bars")


def showdown_bar(t: Texts, win: float, push: float, lose: float) -> Html:
    shares = {"win": win, "push": push, "loss": lose}
    pieces, left = [], 0.0
    for name, share in shares.items():
        pieces.append(_rect(left, 100 * share, "gain" if name == "win" else name, 70))
        left += 100 * share
    labels = (
        el("li", t(f"table.outcome.{name}"), " ", el("b", chance(t, share)))
        for name, share in shares.items()
    )
    return el("div", el("svg", pieces, aria_hidden="true"), el("ul", labels), cls="showdown")


def dealer_bars(t: Texts, position: Position, advice: Advice) -> Html:
    """Draw the chance of each dealer total, coloured by the result if the player stands."""
    odds, rules = advice.dealer, position.rules
    # The colours say whether the hand wins, whoever staked it.
    hand = hand_ending(rules, position.hand, position.bet, first=True)
    hand = hand._replace(paid=1, on_house=False)
    endings = [(str(ends), share, ends) for ends, share in odds.totals.items()]
    if rules.dealer_22_pushes:
        endings.append(("22", odds.pushing_22, 22))
    if odds.blackjack:
        endings.append((t("table.outcome.blackjack"), odds.blackjack, DEALER_BLACKJACK))
    bust = "23+" if rules.dealer_22_pushes else t("table.outcome.bust")
    endings.append((bust, odds.bust - odds.pushing_22, DEALER_TOTALS[-1]))
    columns = []
    for name, share, ends in endings:
        net = payoff(rules, hand, ends).tenths
        columns.append((name, share, "gain" if net > 0 else "loss" if net < 0 else "push"))
    most = max(share for _, share, _ in columns)

    def column(name: str, share: float, tone: str) -> Html:
        height = 56 * share / most
        bar = el("rect", width="100%", height="100%", cls=tone)
        picture = el("svg", bar, height=f"{max(height, 1):.1f}", aria_hidden="true")
        return el("li", el("span", name), picture, " ", el("b", chance(t, share)))

    return el("ul", (column(*figures) for figures in columns), cls="dealer-bars")


def _rect(left: float, width: float, tone: str, thickness: int) -> Html:
    down = {"y": f"{(100 - thickness) // 2}%", "height": f"{thickness}%"}
    return el("rect", x=f"{left:.1f}%", width=f"{width:.1f}%", cls=tone, **down)
