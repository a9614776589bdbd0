"""Draws the controls under the felt. Each stage's buttons lie in the same place."""

from collections.abc import Mapping

from soft17.engine import Move
from soft17.web.ui import Content, Html, Texts, el, icon
from soft17.web.ui.drill_hands import PLAYS, move_row
from soft17.web.ui.drills import key
from soft17.web.ui.widgets import button, stepper_button

SLIDER = "arena-slider"
CONFIRM = "arena-confirm"


def dock(t: Texts, note: Content, tool: Content, controls: Content) -> Html:
    """It takes the focus when a button goes, so that a stray Enter makes no move."""
    message = el("div", el("div", note, id="arena-note"), tool, id="arena-message")
    group = {"role": "group", "aria_label": t("tournament.controls")}
    return el("div", message, controls, id="arena-dock", tabindex=-1, data_focus=True, **group)


def note(heading: str, sentence: str, *, hint: bool = False) -> Html:
    return el("p", el("strong", heading) if heading else None, " ", sentence, data_advice=hint)


def bet_controls(
    t: Texts, bets: range, bet: int, curve: Content, spoken: str | None, *, live: bool
) -> Content:
    """Draw a slider for getting near an amount, with steppers for the last ten or twenty.

    A hint adds a `curve` behind the slider, and what is `spoken` in place of its number.
    """
    least, most = bets[0], bets[-1]
    slider = el(
        "input",
        type="range",
        id=SLIDER,
        min=least,
        max=most,
        step=bets.step,
        value=bet,
        aria_label=t("table.bet"),
        aria_valuetext=spoken,
        data_change="arena-amount",
    )
    less = stepper_button(icon("minus"), t("tournament.less"), "arena-step", -1, off=bet == least)
    more = stepper_button(icon("plus"), t("tournament.more"), "arena-step", 1, off=bet == most)

    def limit(name: str, amount: int, press: str) -> Html:
        label = el("small", name), " ", t.points(amount)
        return button(label, "arena-amount", amount, data_key=press)

    row = (
        limit(t("table.tool.minimum"), least, "arrowdown"),
        _main_button(t("tournament.bet", bet=bet), "arena-bet", live=live),
        limit(t("table.tool.maximum"), most, "arrowup"),
    )
    track = el("div", slider, curve, id="arena-track")
    stepper = el("div", less, track, more, id="arena-amounts", cls="stepper")
    return stepper, el("div", row, id="arena-bets", cls="answers")


def move_controls(t: Texts, legal: tuple[Move, ...], worths: Mapping[Move, str]) -> Html:
    return move_row(t, PLAYS, legal, "arena-move", None, worths)


def onward_control(label: str, *, live: bool) -> Html:
    return el("div", _main_button(label, "arena-next", live=live), cls="answers")


def _main_button(label: str, action: str, *, live: bool) -> Html:
    return button(
        (label, key("N")),
        action,
        kind="primary onward",
        off=True,
        id=CONFIRM,
        data_answer=live,
        data_key="enter space n",
        aria_keyshortcuts="N",
    )
