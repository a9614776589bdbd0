"""Draws chances of first place, and the last round that they belong to."""

from collections.abc import Iterable

from soft17.engine import VisibleRound
from soft17.engine.boxes import PLAYER
from soft17.tournament.coach.advice import WinningAdvice
from soft17.tournament.game import Choice
from soft17.tournament.standings import Standings
from soft17.web.features.tournament.cast import Cast
from soft17.web.features.tournament.coach_words import chance_of, choice_name
from soft17.web.ui import Content, Html, Texts, el
from soft17.web.ui.bars import signed_bar
from soft17.web.ui.figures.plots import Plot, round_ticks
from soft17.web.ui.hands import hand_markup


def chance_bars(t: Texts, advice: WinningAdvice, choices: Iterable[Choice], made: Choice) -> Html:
    """Draw these choices' chances, highest first."""

    def line(choice: Choice) -> Html:
        tags = {"best": choice == advice.best, "made": choice == made}
        tag = " · ".join(t(f"coach.tag.{name}") for name, fits in tags.items() if fits)
        name = el("span", choice_name(t, choice), (" ", el("small", tag)) if tag else None)
        bar = signed_bar(advice.chances[choice], (1,), 70)
        figure = el("b", chance_of(t, advice, choice))
        return el("li", name, bar, " ", figure, data_best=tags["best"])

    ranked = sorted(choices, key=lambda choice: (choice != advice.best, -advice.chances[choice]))
    return el("ul", map(line, ranked), cls="value-bars", aria_label=t("winning.chances"))


def slider_curve(advice: WinningAdvice) -> Html:
    """Draw a column for each bet, on a scale that ends at the best."""
    most = max(advice.chances.values()) or 1
    columns = (
        el("i", style=f"height:{100 * chance / most:.0f}%", data_best=bet == advice.best)
        for bet, chance in advice.chances.items()
    )
    return el("div", columns, id="arena-curve", aria_hidden="true")


def bet_plot(t: Texts, advice: WinningAdvice, made: Choice) -> Content:
    """Plot the chance against the bet, with an upright line at the bet that was made."""
    line = [(int(bet), 100 * chance) for bet, chance in advice.chances.items()]
    if len(line) < 2:
        return None
    ticks = round_ticks(0, max(chance for _, chance in line))
    plot = Plot({tick: t.percent(tick / 100) for tick in ticks}, line[-1][0])
    own = plot.shape("polyline", "expected", [(int(made), ticks[0]), (int(made), ticks[-1])])
    title = t("winning.review.plot")
    keys = el("li", title), el("li", t("tournament.bet", bet=int(made)), cls="expected")
    shapes = own, plot.shape("polyline", "actual", line)
    return plot.draw(shapes, title, t.points(plot.length)), el("ul", keys, cls="keys")


def seats(t: Texts, league: int, standings: Standings, felt: VisibleRound | None = None) -> Html:
    """List the seats in their order of play, with their chips, their bets and any cards."""
    cast = Cast(t, league)
    boxes = {box.owner: box for box in felt.boxes} if felt else {}

    def line(seat: int) -> Html:
        bet, box = standings.bets[seat], boxes.get(seat)
        chips = el("b", t.points(standings.stacks[seat]))
        stake = t("tournament.bet", bet=bet) if bet else t("winning.to_bet")
        hands = [
            hand_markup(t, cast.names[seat], hand.cards, finished=seat != PLAYER)
            for hand in (box.hands if box else ())
        ]
        words = el("span", el("small", cast.names[seat]), " ", chips)
        content = cast.face(seat), words, " ", el("em", stake), hands
        return el("li", content, data_who=cast.ids[seat])

    dealer = None
    if felt:
        name = t("table.dealer")
        dealer = el("li", el("span", name), hand_markup(t, name, (felt.up, None), finished=True))
    lines = el("ol", dealer, map(line, standings.order))
    return el("div", lines, cls="last-table", data_league=league)
