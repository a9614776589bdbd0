"""A test shoe's invitation, its question and its report."""

from soft17.counting.counts import shown_true
from soft17.counting.player_plan import plan_of
from soft17.odds.charts import cell_of
from soft17.profile.seat import Seat
from soft17.profile.settings import Settings
from soft17.training.test_shoe.report import OffRampBet, Report, ReportSection, WrongAnswer
from soft17.training.test_shoe.trial import CountAnswer, Trial, trial_seating
from soft17.web.ui import Content, Html, Texts, el, icon
from soft17.web.ui.advice import PLACES, amount, cell_name, count_name, count_text, index_count
from soft17.web.ui.drills import mark, onward
from soft17.web.ui.figures.tables import table
from soft17.web.ui.games import move_name
from soft17.web.ui.index_plays import indexes_text
from soft17.web.ui.net import figure
from soft17.web.ui.ramps import step_lines, strayed_text
from soft17.web.ui.widgets import aside, button, buttons, caption, empty, folded, part, row, rows


def invitation(t: Texts, seat: Seat, settings: Settings) -> Content:
    if not seat.rules.penetration:
        next_action = button(t("menu.rules.name"), "rules", kind="primary")
        return empty(icon("shuffle"), t("test_shoe.no_shoe"), next_action)
    plan = plan_of(settings, seat.rules)
    places, seated = trial_seating(seat.rules, seat.others, plan.ramp)
    others = t("others.seated", n=seated) if seated else ""
    boxes = t("test_shoe.boxes", n=places) if places > 1 else ""
    decks = t("coach.rules.decks", n=seat.rules.decks)
    terms = {
        "table": " · ".join(filter(None, (decks, boxes, others))),
        "system": t(f"casino.system.{settings.count_system}"),
        "indexes": indexes_text(t, plan.indexes),
    }
    lines = (
        el("li", el("span", t(f"test_shoe.term.{name}")), " ", el("b", value), cls="row")
        for name, value in terms.items()
    )
    return (
        el("p", t("test_shoe.lead")),
        el("ul", lines, cls="rows listing", id="test-terms"),
        table((count_name(t, plan.system), t("table.bet")), step_lines(t, plan.ramp)),
        aside(t("test_shoe.unsaved")),
        button(t("test_shoe.begin"), "test-begin", kind="primary"),
    )


def under_way(t: Texts) -> Content:
    go_on = button(t("casino.check.play_on"), "test-resume", kind="primary")
    return el("p", t("test_shoe.under_way")), buttons(go_on, button(t("test_shoe.end"), "test-end"))


def nothing_to_mark(t: Texts) -> Html:
    return el("p", t("test_shoe.empty"), id="test-verdict")


def last_report(t: Texts, trial: Trial | None) -> Html | None:
    if not trial:
        return None
    return rows(row(icon("clipboard-check"), t("test_shoe.last"), _result(t, trial), "test-report"))


def no_question(t: Texts) -> Content:
    go_on = button(t("casino.check.play_on"), "close-sheet", kind="primary")
    return el("p", t("test_shoe.no_question")), go_on


def question(t: Texts, trial: Trial, count: float) -> Content:
    least = trial.system.step

    def step(by: float) -> Html:
        arrow = {-least: "arrowleft", least: "arrowright"}.get(by)
        return button(count_text(t, by), "test-step", f"{by:g}", data_key=arrow)

    shown = el("output", count_text(t, count), tabindex=-1, data_focus=True)
    return (
        el("p", t("casino.check.ask"), cls="centred"),
        el("div", step(-5), step(-least), shown, step(least), step(5), id="test-count"),
        onward(t("test_shoe.answer"), "test-answer"),
    )


def verdict(t: Texts, trial: Trial, found: Report) -> str:
    slips = sum(len(section.slips) for section in found.values())
    # A wrong count costs nothing itself. Its cost is in the bets and plays that follow from it.
    cost = sum(section.cost for name, section in found.items() if name != "checks")
    if slips:
        return t("test_shoe.slips", n=slips, cost=amount(t, cost))
    return t("test_shoe.clean" if trial.over else "test_shoe.clean_so_far")


def report(t: Texts, trial: Trial, found: Report | None, progress: float) -> Content:
    if found is None:
        bar = el("progress", value=progress, aria_label=t("test_shoe.marking"))
        return empty(icon("hourglass"), t("test_shoe.marking"), bar)
    return (
        el("p", verdict(t, trial, found), id="test-verdict"),
        aside((_result(t, trial), None if trial.over else (" ", t("test_shoe.cut_short")))),
        (_section(t, trial, name, section) for name, section in found.items()),
        folded(t("test_shoe.how"), (el("p", t(f"test_shoe.how_{n}")) for n in found)),
        button(t("test_shoe.again"), "test-shoe", kind="primary"),
    )


def _result(t: Texts, trial: Trial) -> str:
    nets = [played.result.net for played in trial.rounds if played.result]
    return t("test_shoe.result", n=len(nets), net=t.signed(sum(nets)))


def _section(t: Texts, trial: Trial, name: str, section: ReportSection) -> Html:
    score = t("test_shoe.right", right=section.right, asked=section.asked)
    if excused := len(section.missed) - len(section.slips):
        score += " · " + t("test_shoe.excused", n=excused)
    head = el("li", mark(not section.slips), el("span", score), cls="row")
    lines = el("ul", head, (_slip(t, trial, slip) for slip in section.missed), cls="rows listing")
    body = lines if section.asked else aside(t("test_shoe.none"))
    marked = part(t(f"test_shoe.part.{name}"), body)
    return el("div", marked, cls="marked", data_part=name, data_clean=not section.slips)


def _slip(t: Texts, trial: Trial, slip: WrongAnswer) -> Html:
    what, system = slip.what, trial.system
    if isinstance(what, OffRampBet):
        setup = what.setup
        true = shown_true(system, setup.seen, setup.rules.decks)
        said = strayed_text(t, what.planned, what.bets)
        running = count_text(t, system.running(setup.seen, setup.rules.decks))
        about = [
            t("coach.count.true", count=t.signed(true, 1))
            if system.balanced
            else t("coach.count.running", count=running)
        ]
        if sum(what.bets) > sum(what.planned) and not (slip.cost or slip.excused):
            about.append(t("test_shoe.risk"))
    elif isinstance(what, CountAnswer):
        given, running = count_text(t, what.given), count_text(t, what.running)
        said, about = t("test_shoe.count", given=given, running=running), []
    else:
        hand = cell_name(t, cell_of(what.position))
        made, wanted = (move_name(t, what.position, move) for move in (what.move, what.wanted))
        said = t("test_shoe.move", hand=hand, made=made, wanted=wanted)
        about = [index_count(t, system, what.position)]
    detail = " · ".join([t("test_shoe.round", number=slip.round), *about])
    excused = el("small", t("test_shoe.let_pass"), cls="aside")
    price = excused if slip.excused else figure(t, -slip.cost, PLACES)
    return el("li", caption(said, detail), " ", price, cls="row")
