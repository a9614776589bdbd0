"""The league with its table of places, and the badges."""

from soft17.badges.conditions import BADGES, QUICK_DECK_SECONDS
from soft17.tournament.career import Career
from soft17.tournament.rules import SEATS
from soft17.web.ui import Content, Html, Texts, el, icon
from soft17.web.ui.tournament_results import league_name, place_name
from soft17.web.ui.widgets import aside, button, caption, part

PICTURES = {
    "steady": icon("check-check"),
    "flawless": icon("gem"),
    "perfect_ten": icon("calendar-check"),
    "graduate": icon("graduation-cap"),
    "full_marks": icon("star"),
    "all_rounder": icon("target"),
    "quick_count": icon("timer"),
    "true_count": icon("divide"),
    "index_player": icon("list-checks"),
    "winner": icon("trophy"),
    "comeback": icon("trending-up"),
    "champion": icon("crown"),
}


def detail(t: Texts, career: Career, earned: list[str]) -> str:
    """Return the subtitle of the row in Progress. It never counts what is still to earn."""
    known = [_league_title(t, career.league)] if any(map(any, career.places)) else []
    known += [t("badges.count", n=len(earned))] if earned else []
    return " · ".join(known) or t("menu.badges.detail")


def league(t: Texts, career: Career) -> Content:
    places = career.places
    played, won = sum(map(sum, places)), sum(row[0] for row in places)
    record = t("badges.record", n=played, won=won) if played else t("badges.no_record")
    name = el("h3", _league_title(t, career.league))
    words = el("div", name, el("p", record))
    crest = el("div", icon("medal"), words, cls="crest", data_league=career.league)
    table = _places(t, places[: career.league + 1]) if played else None
    return crest, table, button(t("badges.play"), "tournament")


def badges(t: Texts, earned: list[str]) -> Content:
    """List the badges earned, newest first, and then the others."""
    others = [name for name in BADGES if name not in earned]
    to_earn = _listed(t, others, earned=False)
    if not earned:
        return part(t("badges.title"), aside(t("badges.about")), to_earn)
    own = part(t("badges.title"), _listed(t, earned[::-1], earned=True))
    return own, part(t("badges.others"), to_earn) if others else None


def _league_title(t: Texts, league: int) -> str:
    return t("tournament.in_league", league=league_name(t, league))


def _places(t: Texts, places: list[list[int]]) -> Html:
    heads = [t("badges.league"), *(place_name(t, seat + 1) for seat in SEATS)]
    lines = (
        el(
            "tr",
            el("th", league_name(t, league), scope="row"),
            (el("td", t.points(count)) for count in counts),
        )
        for league, counts in enumerate(places)
    )
    head = el("thead", el("tr", (el("th", text, scope="col") for text in heads)))
    return el("table", head, el("tbody", lines), cls="league-places", aria_label=t("badges.places"))


def _listed(t: Texts, names: list[str], *, earned: bool) -> Html:
    def item(name: str) -> Html:
        how = t(f"badges.{name}.how", goal=BADGES[name].goal, seconds=QUICK_DECK_SECONDS)
        return el("li", el("i", PICTURES[name]), caption(t(f"badges.{name}.name"), how), cls="row")

    return el("ul", map(item, names), cls="rows badges", data_earned=earned)
