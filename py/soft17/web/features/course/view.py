"""Draws the list of lessons, with the player's own house edge above it."""

from collections.abc import Mapping
from typing import NamedTuple

from soft17.counting.systems import System
from soft17.course.counting import IN_A_ROW, CountingStage
from soft17.course.exam import HANDS
from soft17.course.lessons import CHART_LESSONS, USUAL_LESSONS, lessons_for, rules_in
from soft17.course.progress import CourseProgress, table_code
from soft17.course.thumb import DIFFERENCES
from soft17.odds.charts import Chart
from soft17.profile.settings import Settings
from soft17.training.weights import Syllabus
from soft17.web.features.course.wording import worded
from soft17.web.ui import Content, Html, Texts, el, icon, plain_button
from soft17.web.ui.advice import table_name
from soft17.web.ui.drills import count_tags
from soft17.web.ui.edges import fresh_edge, usual_chart_text
from soft17.web.ui.widgets import aside, button, caption, folded, part, row, rows, switch


class CourseEdges(NamedTuple):
    """The house edges on the list. Each is missing until it has been worked out."""

    own: float | None = None
    ladder: Mapping[str, float] = {}
    fresh: float | None = None
    usual_cost: float | None = None


def course(
    t: Texts,
    syllabus: Syllabus,
    progress: CourseProgress,
    settings: Settings,
    edges: CourseEdges,
    usual: Chart | None,
) -> Content:
    """`usual` is the usual chart, at a table that deals another game."""
    rules, chart, _ = syllabus
    edge, ladder, fresh, usual_cost = edges
    short_course = bool(usual) and any(progress.left_in(name, chart) for name in USUAL_LESSONS)
    converting = bool(short_course and usual and progress.knows(usual))
    offered = lessons_for(chart)

    def line(name: str) -> Html:
        left = progress.left_in(name, chart)
        changed = 0 < left < len(rules_in(name, chart))
        detail = (
            t("course.changed", n=left) if changed else t(worded(f"course.{name}.detail", rules))
        )
        after = el("b", t.percent(ladder[name], 2) if name in ladder else None, cls="rung")
        label = caption(t(f"course.{name}.name"), detail)
        content = badge(t, offered.index(name) + 1, not left), label, " ", after
        return plain_button((content, icon("chevron-right")), "lesson", name, cls="row")

    hide = switch(
        t("course.totals.name"), t("course.totals.detail"), "hide-totals", settings.hide_totals
    )
    exam = row(
        badge(t, len(offered) + 1, progress.has_passed(chart)),
        t("course.exam.name"),
        _exam_detail(t, syllabus, progress),
        "exam",
    )
    card = row(icon("printer"), t("course.card.name"), t("course.card.detail"), "card")
    named = t("course.counting.name"), t("course.counting.detail")
    optional = row(icon("calculator"), *named, "counting-course")
    return [
        _edge(t, edge, ladder, progress, chart),
        _continue_button(t, syllabus, progress, converting),
        _short_course(t, usual_cost) if short_course else None,
        part(
            t("course.part.chart", table=table_name(t, rules, settings.rule_sets)),
            rows(line(name) for name in offered if name in CHART_LESSONS),
            None if rules.adjustable else casino_row(t),
        ),
        part(
            t("course.part.table"),
            rows((line(name) for name in offered if name not in CHART_LESSONS), exam),
            rows(hide, card),
        ),
        rows(optional) if rules.penetration else None,
        folded(t("course.edge.how"), (aside(t("course.edge.method")), fresh_edge(t, rules, fresh))),
    ]


def _short_course(t: Texts, usual_cost: float | None) -> Html:
    detail = t("course.differences.detail", cost=usual_chart_text(t, usual_cost))
    return rows(
        row(icon("git-compare"), t("course.differences.offer"), detail, "lesson", DIFFERENCES)
    )


def casino_row(t: Texts) -> Html:
    named = t("course.casino.name"), t("course.casino.detail")
    return rows(row(icon("building-2"), *named, "course-casino"))


def badge(t: Texts, number: int, done: bool) -> Html:
    if done:
        return el(
            "i", icon("check"), cls="badge", data_done=True, role="img", aria_label=t("course.done")
        )
    return el("i", number, cls="badge", aria_hidden="true")


def why_edge_rose(t: Texts, progress: CourseProgress, chart: Chart) -> str:
    """Explain why taking a lesson out of order has raised the player's house edge."""
    # The first lesson's rules are the dealer's own, so learning them changes no edge.
    skipped = progress.next_lesson(chart, after="game")
    return t("course.edge.rose", name=t(f"course.{skipped}.name"))


def _edge(
    t: Texts,
    edge: float | None,
    ladder: Mapping[str, float],
    progress: CourseProgress,
    chart: Chart,
) -> Html:
    words, way = [t("course.edge.working")], 0.0
    if ladder and edge is not None:
        first, *_, best = ladder.values()
        said = "course.edge.now" if progress.learned else "course.edge.start"
        said = "course.edge.all" if edge == best else said
        words = [t(said, edge=t.percent(edge, 2), best=t.percent(best, 2))]
        if best < 0:
            words.append(t("course.edge.below_zero"))
        if edge > first:
            words.append(why_edge_rose(t, progress, chart))
        way = max(0.0, (first - edge) / (first - best))
    track = el("div", el("i", style=f"width:{way:.0%}"), cls="track")
    return el("div", el("p", " ".join(words)), track, cls="own-edge")


def _continue_button(
    t: Texts, syllabus: Syllabus, progress: CourseProgress, converting: bool
) -> Html:
    """A player who is `converting` knows the usual chart, and so needs only the differences."""
    chart, mark = syllabus.chart, progress.bookmark
    resumed = mark.lesson if mark and mark.table == table_code(syllabus.rules) else None
    if name := resumed or (DIFFERENCES if converting else progress.next_lesson(chart)):
        said = "course.go_on" if resumed or progress.learned else "course.start"
        press = t(said, name=t(f"course.{name}.name")), "lesson", name
    elif progress.has_passed(chart):
        press = t("drills.practise"), "drill", ""
    else:
        press = t("course.exam.take"), "exam", ""
    return button(*press, kind="primary onward", data_focus=True)


def _exam_detail(t: Texts, syllabus: Syllabus, progress: CourseProgress) -> str:
    if not (exam := progress.exam_for(syllabus.rules, syllabus.chart)):
        return t("course.exam.detail")
    if exam.finished:
        return t("course.exam.last", right=exam.right, all=HANDS)
    return t("course.exam.number", number=len(exam.answers) + 1, all=HANDS)


def counting(t: Texts, path: list[CountingStage], chosen: str, system: System) -> Content:
    """Draw the counting course: the chosen stage with its Start button, then all the stages."""
    shown = min(path, key=lambda stage: (stage.name != chosen, stage.done))
    card = el(
        "div",
        el("h3", t(f"course.counting.{shown.name}.name")),
        el("p", t(f"course.counting.{shown.name}.idea")),
        count_tags(t, system) if shown.name == "tags" else None,
        cls="welcome stage",
        data_reveal=shown.name,
    )

    def line(number: int, stage: CountingStage) -> Html:
        goal = t(f"course.counting.{stage.name}.goal", count=IN_A_ROW)
        label = caption(t(f"course.counting.{stage.name}.name"), goal)
        current = "step" if stage is shown else None
        content = badge(t, number, stage.done), label
        return plain_button(content, "stage", stage.name, cls="row", aria_current=current)

    start = button(
        t("drills.daily.start"), shown.screen, shown.value, kind="primary onward", data_focus=True
    )
    lines = rows(line(*numbered) for numbered in enumerate(path, 1))
    return card, start, lines, aside(t("casino.warning"))
