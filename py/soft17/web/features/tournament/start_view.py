"""Draws the screen before a tournament."""

from typing import NamedTuple

from soft17.engine.boxes import PLAYER
from soft17.tournament.career import Career, Occasion
from soft17.tournament.game import Tournament
from soft17.tournament.leagues import LEAGUES
from soft17.tournament.rules import MAXIMUM, MINIMUM, ROUNDS, SEATS, START
from soft17.web.features.tournament.cast import Cast
from soft17.web.features.tournament.narration import round_name
from soft17.web.ui import Content, Html, Texts, el, icon, plain_button
from soft17.web.ui.tournament_results import league_name, result_line
from soft17.web.ui.widgets import aside, button, caption, folded, row, rows


class Invitation(NamedTuple):
    """The tournament that a link names."""

    seed: int
    league: int
    sender: Tournament | None = None


def start(t: Texts, career: Career, league: int, fault: str | None, more: list[Content]) -> Content:
    game = career.games.get(Occasion.LEAGUE)
    under_way = game if game and not game.over else None
    league = under_way.league if under_way else league
    aim = "tournament.start.aim"
    if league == career.league < len(LEAGUES) - 1:
        aim = "tournament.start.aim_higher"
    higher = league_name(t, min(league + 1, len(LEAGUES) - 1))
    last = t("tournament.start.last")
    more = [*more, *_challenge_row(t, career)]
    if game and game.over:
        more.append(row(icon("trophy"), last, result_line(t, game), "tournament-table", "league"))
    return (
        el("p", fault, cls="arena-warning", role="alert") if fault else None,
        _ladder(t, career, league, locked=bool(under_way)),
        el("p", t(aim, rounds=ROUNDS, league=higher), cls="arena-aim"),
        _rivals(t, league),
        _play_button(t, under_way, "arena-start"),
        rows(more) if more else None,
        _rules(t),
    )


def invitation(t: Texts, career: Career, link: Invitation) -> Content:
    game = career.games.get(Occasion.CHALLENGE)
    same = game if game and (game.seed, game.league) == link[:2] else None
    at_risk = game and not same and game.choices and not game.over
    if link.sender:
        title, lead = t("tournament.friend.invites"), t("tournament.friend.terms", rounds=ROUNDS)
    else:
        title = t("tournament.start.seeded", seed=str(link.seed))
        lead = t("tournament.start.aim", rounds=ROUNDS)
    heading = (
        el("h3", title),
        el("p", el("b", result_line(t, link.sender))) if link.sender else None,
        el("p", t("tournament.in_league", league=league_name(t, link.league))),
    )
    warning = el("p", t("tournament.friend.replaces"), cls="arena-warning")
    return (
        el("div", heading, cls="podium-stage invitation", data_league=link.league),
        el("p", lead, cls="arena-aim"),
        (warning, rows(_challenge_row(t, career))) if at_risk else None,
        _rivals(t, link.league),
        _play_button(t, same, "arena-accept"),
        _rules(t),
    )


def _ladder(t: Texts, career: Career, chosen: int, *, locked: bool) -> Html:
    """Draw the leagues. Any that is open can be picked, unless a game is under way."""

    def rung(league: int) -> Html:
        is_open = league <= career.league
        return plain_button(
            (icon("medal") if is_open else icon("lock"), league_name(t, league)),
            "arena-league",
            league,
            data_league=league,
            aria_pressed="true" if league == chosen else "false",
            aria_disabled="true" if locked or not is_open else None,
        )

    label = t("tournament.start.leagues")
    return el("div", map(rung, range(len(LEAGUES))), cls="leagues", role="group", aria_label=label)


def _rivals(t: Texts, league: int) -> Html:
    cast = Cast(t, league)
    lines = (
        el("li", cast.face(seat), caption(cast.names[seat], cast.style(seat)), cls="row")
        for seat in SEATS[1:]
    )
    return el("ul", lines, cls="rows arena-cast", aria_label=t("tournament.start.rivals"))


def _play_button(t: Texts, game: Tournament | None, action: str) -> Html:
    label = t("tournament.start.play")
    if game and game.over:
        label = t("tournament.to_podium")
    elif game and game.choices:
        label = t("tournament.start.resume", round=round_name(t, game.standings.number))
    return button(label, action, kind="primary onward arena-play", data_key="enter space n")


def _challenge_row(t: Texts, career: Career) -> list[Html]:
    if not (game := career.games.get(Occasion.CHALLENGE)):
        return []
    name = t("tournament.start.seeded", seed=str(game.seed))
    where = round_name(t, game.standings.number)
    detail = t("tournament.start.waiting", round=where, chips=game.stacks[PLAYER])
    return [
        row(
            icon("swords"),
            t("tournament.friend.challenge") if career.sender else name,
            result_line(t, game) if game.over else detail,
            "tournament-table",
            Occasion.CHALLENGE,
        )
    ]


def _rules(t: Texts) -> Html:
    lines = (
        t("tournament.rules.chips", chips=START),
        t("tournament.rules.bets", least=MINIMUM, most=MAXIMUM),
        t("tournament.rules.play"),
        t("tournament.rules.saved"),
    )
    return folded(t("tournament.rules.title"), map(aside, lines))
