"""The planner's controls, each with its own error."""

from contextlib import suppress

from soft17.engine.reading.side_bets import read_side_bet
from soft17.engine.reading.text import ReadError
from soft17.engine.rules import MOST_SIDE_BETS
from soft17.engine.wagers.paytable_bets import PAYTABLE_BETS
from soft17.planning.typed import split_side_bets
from soft17.web.features.plan.form import CHOICES, NAMED_RULES, PlanForm
from soft17.web.ui import Content, Html, Texts, el
from soft17.web.ui.advice import rules_text
from soft17.web.ui.widgets import aside, choice, drop_down, rows, rules_line, text_line

OTHER = "other"


def amounts(t: Texts, form: PlanForm, names: list[str]) -> Content:
    boxes = (_box(form, name, label(t, form, name)) for name in names)
    errors = [error(t, form, name) for name in names]
    return el("div", boxes, cls="plan-fields"), errors, _amounts_as_read(t, form, names)


def _amounts_as_read(t: Texts, form: PlanForm, names: list[str]) -> Html | None:
    """Show how each amount was parsed, without rounding it."""

    def exactly(amount: float) -> str:
        places = next((n for n in range(9) if round(amount, n) == amount), 9)
        return t.points(amount, places)

    read = [name for name in names if name in form.amounts]
    said = " · ".join(f"{label(t, form, name)}\u00a0{exactly(form.amounts[name])}" for name in read)
    return aside(t("reading.amounts", amounts=said)) if read else None


def rules(t: Texts, form: PlanForm, name: str) -> Content:
    """Draw a drop-down of named rules, and a text field for any other rules."""
    text = form.texts[name]
    labels = {"": t("plan.rules.none")} if name == "versus" else {}
    labels |= {key: rules_name(t, form, key) for key in (*NAMED_RULES, *form.kept)}
    labels[OTHER] = t("plan.rules.other")
    chosen = text if text in labels else OTHER
    listed = rows(drop_down(label(t, form, name), f"plan-pick-{name}", labels, chosen))
    if not text or text in NAMED_RULES:
        return listed, error(t, form, name)
    read = form.rules.get(name)
    understood = aside(t("plan.rules.read", rules=rules_text(t, read))) if read else None
    box = _box(form, name, t("plan.rules.type"))
    return listed, box, understood, error(t, form, name)


def side_bets(t: Texts, form: PlanForm) -> Content:
    """Draw each side bet with its stake, and a drop-down for one more while there is room."""
    typed, parts = split_side_bets(form.texts["side"]), []
    labels = {"": t("plan.rules.none")} | {name: t(f"table.{name}.bet") for name in PAYTABLE_BETS}
    fault = "plan-side-error" if "side" in form.errors else None
    for at, (name, stake) in enumerate([*typed, ("", "")][:MOST_SIDE_BETS]):
        with suppress(ReadError):
            name = read_side_bet(name).name
        parts.append(rows(drop_down(label(t, form, "side"), f"plan-side-{at}", labels, name)))
        if name:
            box = text_line(f"plan-stake-{at}", stake, fault, inputmode="decimal")
            parts.append(el("label", el("span", t("plan.field.stake")), box, cls="plan-field"))
    return parts, error(t, form, "side")


def rules_name(t: Texts, form: PlanForm, text: str) -> str:
    if text not in NAMED_RULES:
        return form.kept.get(text, text)
    return t(f"casino.preset.{text}") if NAMED_RULES[text].adjustable else t.table(text)


def one_of(t: Texts, form: PlanForm, name: str) -> Content:
    def word(value: str) -> str:
        if name == "risk":
            return t.percent(int(value) / 100)
        if name == "boxes":
            return value
        return f"1–{value}" if name == "spread" else t(f"plan.play.{value}")

    values = CHOICES[name][1]
    if name == "risk" and name not in form.errors:
        values = tuple(sorted({*values, form.texts[name]}, key=int))
    labels = {value: word(value) for value in values}
    return choice(label(t, form, name), f"plan-{name}", labels, form.texts[name]), error(
        t, form, name
    )


def label(t: Texts, form: PlanForm, name: str) -> str:
    if name in form.steps:
        return t("plan.field.step", count=t.signed(form.steps[name]))
    return t(f"plan.field.{name}")


def error(t: Texts, form: PlanForm, name: str) -> Html | None:
    if name not in form.errors:
        return None
    return el("p", error_text(t, form, name), id=f"plan-{name}-error", cls="plan-error")


def error_text(t: Texts, form: PlanForm, name: str) -> str:
    fault = form.errors[name]
    if isinstance(fault, ReadError):
        problem = t(f"reading.{fault.cause}", **fault.facts)
    else:
        cause = name if name in ("system", "indexes") else fault.cause
        problem = t(f"plan.error.{cause}", limit=fault.limit)
    return t("plan.error.in", field=label(t, form, name), problem=problem)


def _box(form: PlanForm, name: str, caption: str) -> Html:
    text, fault = form.texts[name], f"plan-{name}-error" if name in form.errors else None
    if name in ("rules", "versus"):
        box = rules_line(f"plan-{name}", text, fault)
    else:
        box = text_line(f"plan-{name}", text, fault, inputmode="decimal")
    return el("label", el("span", caption), box, cls="plan-field")
