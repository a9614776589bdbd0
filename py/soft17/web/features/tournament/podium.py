"""Draws the end of a tournament: the places, any promotion, and the stacks round by round."""

from soft17.engine.boxes import PLAYER
from soft17.tournament.career import Career, Occasion
from soft17.tournament.game import Tournament
from soft17.tournament.rules import MINIMUM, ROUNDS, SEATS
from soft17.web.features.tournament.cast import Cast
from soft17.web.features.tournament.felt import friends_stack
from soft17.web.features.tournament.finale import ranked
from soft17.web.ui import Content, Html, Texts, el, icon
from soft17.web.ui.faces import PLACE_MOODS
from soft17.web.ui.figures.plots import Plot, round_ticks
from soft17.web.ui.tournament_results import league_name, place_name, result_line
from soft17.web.ui.widgets import button, buttons, folded, part, rows


def podium(
    t: Texts,
    cast: Cast,
    career: Career,
    occasion: Occasion,
    badges: list[Content],
    more: list[Content],
) -> Html:
    game, sender = career.games[occasion], _sender(career, occasion)
    heading = el("h3", _headline(t, game)), el("p", _summary(t, game))
    stage = el("div", heading, _steps(t, cast, game), cls="podium-stage", data_won=game.won)
    news = _promotion(t, career, occasion)
    share = icon("share"), t("tournament.podium.challenge")
    onward = buttons(
        button(t("tournament.podium.again"), "arena-again", kind="primary", data_answer=True),
        button(share, "arena-share", data_answer=True),
    )
    details = (
        el("p", icon("medal"), news, cls="promotion", data_league=career.league) if news else None,
        rows(badges) if badges else None,
        _duel(t, game, sender) if sender else None,
        onward,
        _plot(t, cast, game, sender),
        rows(more) if more else None,
    )
    return el("div", stage, el("div", details), cls="podium", data_league=game.league)


def spoken(t: Texts, cast: Cast, career: Career, occasion: Occasion) -> str:
    game, sender = career.games[occasion], _sender(career, occasion)
    lines = [
        t(
            "tournament.say.place",
            place=place_name(t, game.places[seat]),
            name=cast.names[seat],
            chips=game.stacks[seat],
        )
        for seat in ranked(game.stacks)
    ]
    more = _promotion(t, career, occasion), _verdict(t, game, sender) if sender else None
    return " ".join([_headline(t, game), *lines, *filter(None, more)])


def _sender(career: Career, occasion: Occasion) -> Tournament | None:
    return career.sender if occasion is Occasion.CHALLENGE else None


def _headline(t: Texts, game: Tournament) -> str:
    if not game.won:
        return t("tournament.podium.placed", place=place_name(t, game.places[PLAYER]))
    return t("tournament.podium.shared" if game.places.count(1) > 1 else "tournament.podium.won")


def _summary(t: Texts, game: Tournament) -> str:
    league = league_name(t, game.league)
    if game.stacks[PLAYER] < MINIMUM:
        out = next(n for n, stacks in enumerate(game.history) if stacks[PLAYER] < MINIMUM)
        return t("tournament.podium.out", league=league, number=out)
    if len(game.rounds) < ROUNDS:
        return t("tournament.podium.last_left", league=league)
    return t("tournament.in_league", league=league)


def _promotion(t: Texts, career: Career, occasion: Occasion) -> str | None:
    if occasion is Occasion.LEAGUE and career.promoted:
        return t("tournament.podium.promoted", league=league_name(t, career.league))
    return None


def _steps(t: Texts, cast: Cast, game: Tournament) -> Html:
    """List the seats in order. The style moves the winner to the middle."""

    def step(seat: int) -> Html:
        place = game.places[seat]
        return el(
            "li",
            icon("crown") if place == 1 else None,
            cast.face(seat, PLACE_MOODS[place]),
            el("span", cast.names[seat]),
            " ",
            el("b", t.points(game.stacks[seat])),
            " ",
            el("strong", place_name(t, place)),
            data_who=cast.ids[seat],
            style=f"--place:{place}",
        )

    return el("ol", map(step, ranked(game.stacks)))


def _verdict(t: Texts, game: Tournament, sender: Tournament) -> str:
    gap = game.stacks[PLAYER] - sender.stacks[PLAYER]
    if not gap:
        return t("tournament.friend.level")
    return t("tournament.friend.ahead" if gap > 0 else "tournament.friend.behind", gap=abs(gap))


def _duel(t: Texts, game: Tournament, sender: Tournament) -> Html:
    sides = ((t("tournament.you"), game), (t("tournament.friend.name"), sender))
    lines = (el("div", el("dt", name), " ", el("dd", result_line(t, one))) for name, one in sides)
    return el("div", el("h3", _verdict(t, game, sender)), el("dl", lines), cls="duel")


def _plot(t: Texts, cast: Cast, game: Tournament, sender: Tournament | None) -> Html:
    rounds = range(max(len(game.history), len(sender.history) if sender else 0))
    lines = {
        cast.ids[seat]: (cast.names[seat], [stacks[seat] for stacks in game.history])
        for seat in SEATS
    }
    if sender:
        lines["friend"] = t("tournament.friend.name"), [friends_stack(sender, n) for n in rounds]
    every = [chips for _, stacks in lines.values() for chips in stacks]
    plot = Plot({tick: t.points(tick) for tick in round_ticks(min(every), max(every))}, rounds[-1])
    # The player's line is drawn last, so that it lies on top.
    shapes = [
        el("g", plot.shape("polyline", "", enumerate(stacks)), data_who=who)
        for who, (_, stacks) in lines.items()
    ][::-1]
    keys = el("ul", (el("li", name, data_who=who) for who, (name, _) in lines.items()), cls="keys")
    title = t("tournament.podium.plot")
    figures = folded(t("tournament.podium.figures"), _figures(t, list(lines.values()), rounds))
    return part(title, plot.draw(shapes, title, t.points(rounds[-1])), keys, figures)


def _figures(t: Texts, lines: list[tuple[str, list[int]]], rounds: range) -> Html:
    """Give the plot as a table, which screen readers can read."""
    names = [t("tournament.podium.round"), *(name for name, _ in lines)]
    head = el("thead", el("tr", (el("th", name, scope="col") for name in names)))
    body = (
        el(
            "tr",
            el("th", n, scope="row"),
            (el("td", map(t.points, stacks[n : n + 1])) for _, stacks in lines),
        )
        for n in rounds[1:]
    )
    return el("div", el("table", head, el("tbody", body)), cls="figures", tabindex=0)
