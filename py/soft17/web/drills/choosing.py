"""The list of drills, and the list of the player's leaks."""

from math import ceil

from soft17.career.lessons import Lesson
from soft17.web.app import App
from soft17.web.coach.wording import amount, cell_name
from soft17.web.drills.decisions import my_lessons
from soft17.web.drills.desk import desk_of
from soft17.web.drills.parts import SET, listing, tally_text
from soft17.web.markup import Content, Html, el
from soft17.web.screens.widgets import aside, button, empty, row, rows
from soft17.web.words import icon, t


def install(app: App) -> None:
    def drills(_value: str) -> None:
        desk_of(app).refresh()
        app.sheet.open("drills", t("menu.drills.name"), _drills(app), back="menu")

    def leaks(_value: str) -> None:
        desk_of(app).refresh()
        app.sheet.open("leaks", t("drills.leaks.name"), _leaks(app), back="drills")

    app.actions |= {"drills": drills, "leaks": leaks}


def _drills(app: App) -> Content:
    rules, tallies = app.seat.rules, desk_of(app).training.tallies

    def kind(name: str, sample: str) -> Html:
        off = name == "pair" and rules.max_hands == 1
        detail = tally_text(tallies[name], t(f"drills.{name}.detail"))
        picture = el("b", sample, cls="sample-hand", aria_hidden="true")
        detail = t("drills.pair.none") if off else detail
        return row(picture, t(f"drills.{name}.name"), detail, "drill", name, off=off)

    due = sum(not lesson.wait for lesson in my_lessons(app))
    leaks = t("drills.leaks.due", n=due) if due else t("drills.leaks.detail")
    counting = row(icon("calculator"), t("menu.counting.name"), t("drills.counting"), "counting")
    return [
        aside(t("drills.about", table=t(f"table.name.{rules.table}"))),
        rows(row(icon("droplets"), t("drills.leaks.name"), leaks, "leaks")),
        rows(kind("hard", "10 6"), kind("soft", "A 7"), kind("pair", "8 8")),
        rows(counting) if rules.adjustable else None,
    ]


def _leaks(app: App) -> Content:
    known = my_lessons(app)
    if not known:
        table = t(f"table.name.{app.seat.rules.table}")
        play = button(t("drills.leaks.play"), "close-sheet", kind="primary")
        return empty(icon("droplets"), t("drills.leaks.none", table=table), play)
    start = t("drills.leaks.anyway" if known[0].wait else "drills.leaks.start")
    lines = [
        (
            (cell_name(lesson.cell), el("small", _when(lesson), cls="aside")),
            "−" + amount(lesson.lost),
        )
        for lesson in known[:SET]
    ]
    return [
        aside(t("drills.leaks.about")),
        button(start, "drill", "leaks", kind="primary onward", data_focus=True),
        listing(t("drills.leaks.lost"), lines),
    ]


def _when(lesson: Lesson) -> str:
    minutes = ceil(lesson.wait / 60)
    if minutes >= 24 * 60:
        return t("drills.leaks.in_days", n=round(minutes / (24 * 60)))
    if minutes >= 60:
        return t("drills.leaks.in_hours", n=round(minutes / 60))
    return t("drills.leaks.in_minutes", n=minutes) if minutes else t("drills.leaks.now")
