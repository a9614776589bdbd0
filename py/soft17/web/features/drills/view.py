"""What is due, the mastery map, the list of the player's leaks, and a drill itself."""

from collections import Counter
from math import ceil

from soft17.engine import Rules
from soft17.odds.charts import Cell, Kind
from soft17.training.mastery import CellMastery, Level, Mastery
from soft17.training.training import Training
from soft17.training.weights import Syllabus
from soft17.web.features.drills.state import Drill
from soft17.web.ui import Content, Html, Texts, el, icon
from soft17.web.ui.advice import amount, cell_name
from soft17.web.ui.drill_hands import (
    move_buttons,
    position_felt,
    question_text,
    spoken_position,
    verdict,
)
from soft17.web.ui.drills import (
    SET,
    drill,
    feedback,
    listing,
    misses,
    onward,
    praise,
    progress,
    score,
    tally_text,
)
from soft17.web.ui.grid import ROWS, chart_grid
from soft17.web.ui.widgets import aside, button, empty, row, rows


def drills(t: Texts, syllabus: Syllabus, mastery: Mastery) -> Content:
    rules, _, weights = syllabus
    due, known = len(mastery.due(weights)), mastery.leaks()
    solid = sum(mastery[cell].level is Level.SOLID for cell in weights)
    leaking = sum(not leak.wait for leak in known.values())
    waiting = t("drills.leaks.due", n=leaking) if leaking else t("drills.leaks.detail")
    mapped = t("drills.map.solid", n=solid, all=len(weights))
    return [
        el("p", t("drills.due", n=due) if due else t("drills.none_due")),
        _practise(t),
        rows(
            row(icon("map"), t("menu.mastery.name"), mapped, "mastery"),
            row(icon("droplets"), t("drills.leaks.name"), waiting, "leaks"),
        ),
        aside(t("drills.about", table=t.table(rules.table))),
    ]


def mastery_map(t: Texts, syllabus: Syllabus, mastery: Mastery, training: Training) -> Content:
    _, chart, weights = syllabus
    levels = {cell: mastery[cell].level for cell in weights}
    counts = Counter(levels.values())

    def fill(cell: Cell) -> Html:
        if not (level := levels.get(cell)):
            return el("td")
        move = chart[cell][0]
        label = f"{t.move(move)}, {t(f'drills.level.{level}')}"
        return el("td", t(f"coach.letter.{move}"), data_level=level, aria_label=label)

    def grid(kind: Kind) -> Content:
        asked = {cell.row for cell in levels if cell.kind is kind}
        lines = [[total] for total in ROWS[kind] if total in asked]
        tally = tally_text(t, training.tallies[kind], "")
        return lines and el(
            "div", chart_grid(t, kind, fill, lines), aside(tally) if tally else None
        )

    legend = (
        el("li", el("b", counts[level], data_level=level), " ", t(f"drills.level.{level}"))
        for level in reversed(Level)
    )
    return [
        el("p", t("drills.map.solid", n=counts[Level.SOLID], all=len(levels))),
        _practise(t),
        el("ul", legend, cls="chart-legend"),
        map(grid, Kind),
        aside(t("drills.map.about", table=t.table(syllabus.rules.table))),
    ]


def leaks(t: Texts, rules: Rules, known: dict[Cell, CellMastery]) -> Content:
    if not known:
        none = t("drills.leaks.none", table=t.table(rules.table))
        return empty(icon("droplets"), none, _practise(t))
    lines: list[tuple[Content, str]] = []
    for cell, leak in list(known.items())[:SET]:
        when = el("small", _when(t, leak.wait), cls="aside")
        lines.append(((cell_name(t, cell), when), "−" + amount(t, leak.lost)))
    listed = listing(t("drills.leaks.lost"), lines)
    return [aside(t("drills.leaks.about")), _practise(t, "leaks"), listed]


def question(t: Texts, state: Drill, hands: str) -> Content:
    marks, asked, made = state.marks, state.question, state.made
    if not asked:
        return _summary(t, state, hands)
    next_action = move_buttons(t, asked.position, "drill-move", made)
    if made and made is not asked.wanted:
        next_action = el("div", onward(t("drills.next"), "drill-next"), cls="answers")
    asking = feedback(None, question_text(t, asked.position))
    return drill(
        progress(t, marks, len(state.asks), None if made else len(marks)),
        position_felt(t, asked.position, asking=not made),
        feedback(marks[-1], *verdict(t, asked, made)) if made else asking,
        next_action,
    )


def spoken(t: Texts, state: Drill) -> Content:
    if not (asked := state.question):
        done = len(state.marks)
        return t("drills.progress", done=done, all=done, right=sum(state.marks))
    if not state.made:
        return spoken_position(t, asked.position)
    title, why = verdict(t, asked, state.made)
    return title, " ", why


def _practise(t: Texts, hands: str | None = None) -> Html:
    return button(t("drills.practise"), "drill", hands, kind="primary onward", data_focus=True)


def _summary(t: Texts, state: Drill, hands: str) -> Content:
    missed = [(cell_name(t, cell), t.move(best)) for cell, best in state.missed.items()]
    return [
        score(t, state.marks, praise(t, state.marks)),
        misses(t, missed),
        onward(t("drills.again"), "drill", hands),
        button(t("menu.mastery.name"), "mastery", off=True, data_answer=True),
    ]


def _when(t: Texts, seconds: int) -> str:
    minutes = ceil(seconds / 60)
    if minutes >= 24 * 60:
        return t("drills.leaks.in_days", n=round(minutes / (24 * 60)))
    if minutes >= 60:
        return t("drills.leaks.in_hours", n=round(minutes / 60))
    return t("drills.leaks.in_minutes", n=minutes) if minutes else t("drills.leaks.now")
