"""The planner's controls, each with its own error."""

from contextlib import suppress

from soft17.counting.checks import PlanError
from soft17.counting.indexes import MOST_PLAYS
from soft17.counting.own_indexes import Indexes
from soft17.counting.systems import OWN, SYSTEMS
from soft17.engine.reading.side_bets import read_side_bet
from soft17.engine.reading.text import ReadError
from soft17.engine.rules import MOST_BOXES, MOST_SIDE_BETS
from soft17.engine.wagers.paytable_bets import PAYTABLE_BETS
from soft17.planning.typed import split_side_bets
from soft17.web.features.plan.form import AMOUNTS, CHOICES, NAMED_RULES, PlanForm
from soft17.web.ui import Content, Html, Texts, el
from soft17.web.ui.advice import rules_text
from soft17.web.ui.widgets import aside, choice, drop_down, rows, rules_line, text_line

OTHER = "other"


def amounts(t: Texts, form: PlanForm, names: list[str]) -> Content:
    boxes = (_box(form, name, label(t, name)) for name in names)
    errors = [error(t, form, name) for name in names]
    return el("div", boxes, cls="plan-fields"), errors, _amounts_as_read(t, form, names)


def _amounts_as_read(t: Texts, form: PlanForm, names: list[str]) -> Html | None:
    """Show how each amount was parsed, without rounding it."""

    def exactly(amount: float) -> str:
        places = next((n for n in range(9) if round(amount, n) == amount), 9)
        return t.points(amount, places)

    read = [name for name in names if name in form.amounts]
    said = " · ".join(f"{label(t, name)}\u00a0{exactly(form.amounts[name])}" for name in read)
    return aside(t("reading.amounts", amounts=said)) if read else None


def rules(t: Texts, form: PlanForm, name: str) -> Content:
    """Draw a drop-down of named rules, and a text field for any other rules."""
    text = form.texts[name]
    labels = {"": t("plan.rules.none")} if name == "versus" else {}
    labels |= {key: rules_name(t, form, key) for key in (*NAMED_RULES, *form.kept)}
    labels[OTHER] = t("plan.rules.other")
    chosen = text if text in labels else OTHER
    listed = rows(drop_down(label(t, name), f"plan-pick-{name}", labels, chosen))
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
        parts.append(rows(drop_down(label(t, "side"), f"plan-side-{at}", labels, name)))
        if name:
            box = text_line(f"plan-stake-{at}", stake, fault, inputmode="decimal")
            parts.append(el("label", el("span", t("plan.field.stake")), box, cls="plan-field"))
    return parts, error(t, form, "side")


def system(t: Texts, form: PlanForm, name: str) -> Content:
    """Draw a drop-down of systems, and a text field for one with its own tags or start."""
    read = form.system if name == "system" else form.rival_system
    labels = {} if name == "system" else {"": t("plan.rules.none")}
    labels |= {key: t(f"casino.system.{key}") for key in (*SYSTEMS, OWN)}
    chosen = OWN if name in form.errors else read.id if read else ""
    listed = rows(drop_down(label(t, name), f"plan-pick-{name}", labels, chosen))
    if chosen != OWN and not (read and read.start is not None):
        return listed
    return listed, _box(form, name, t("plan.counters.tags")), error(t, form, name)


def index_plays(t: Texts, indexes: Indexes) -> Content:
    """Draw how many plays are made, with a note of any changes to them."""
    numbers = {str(n): t.points(n) for n in sorted({indexes.first, *range(1, MOST_PLAYS + 1)})}
    listed = drop_down(label(t, "indexes"), "plan-plays", numbers, str(indexes.first))
    changed = aside(t("plan.counters.changed", n=len(indexes.own))) if indexes.own else None
    return rows(listed), changed


def unread(t: Texts, form: PlanForm, name: str) -> Content:
    """Draw a link's value as text where it cannot be read, so that it can be mended."""
    if name not in form.errors:
        return None
    return _box(form, name, label(t, name)), error(t, form, name)


def boxes(t: Texts, form: PlanForm) -> Content:
    """No number is chosen while the ramp's boxes differ by count."""
    labels = {str(n): str(n) for n in range(1, MOST_BOXES + 1)}
    used = {step.boxes for step in form.counter.ramp.played} if form.counter else ()
    chosen = str(min(used)) if len(used) == 1 else form.texts["boxes"]
    return choice(label(t, "boxes"), "plan-boxes", labels, chosen), error(t, form, "boxes")


def spread_text(spread: str) -> str:
    return f"1–{spread}"


def rules_name(t: Texts, form: PlanForm, text: str) -> str:
    if text not in NAMED_RULES:
        return form.kept.get(text, text)
    return t(f"casino.preset.{text}") if NAMED_RULES[text].adjustable else t.table(text)


def one_of(t: Texts, form: PlanForm, name: str) -> Content:
    def word(value: str) -> str:
        if name == "risk":
            return t.percent(int(value) / 100)
        return spread_text(value) if name == "spread" else t(f"plan.play.{value}")

    values = CHOICES[name][1]
    if name == "risk" and name not in form.errors:
        values = tuple(sorted({*values, form.texts[name]}, key=int))
    labels = {value: word(value) for value in values}
    return choice(label(t, name), f"plan-{name}", labels, form.texts[name]), error(t, form, name)


def label(t: Texts, name: str) -> str:
    return t(f"plan.field.{name}")


def error(t: Texts, form: PlanForm, name: str) -> Html | None:
    if name not in form.errors:
        return None
    return el("p", error_text(t, form, name), id=f"plan-{name}-error", cls="plan-error")


def error_text(t: Texts, form: PlanForm, name: str) -> str:
    return t("plan.error.in", field=label(t, name), problem=problem_text(t, form.errors[name]))


def problem_text(t: Texts, fault: PlanError | ReadError) -> str:
    if isinstance(fault, ReadError):
        return t(f"reading.{fault.cause}", **fault.facts)
    cause = "indexes" if fault.field == "indexes" else fault.cause
    if fault.field == "ramp bet" and cause in ("number", "over_bankroll"):
        cause = f"step_{cause}"
    return t(f"plan.error.{cause}", limit=fault.limit)


def _box(form: PlanForm, name: str, caption: str) -> Html:
    text, fault = form.texts[name], f"plan-{name}-error" if name in form.errors else None
    if name in ("rules", "versus"):
        box = rules_line(f"plan-{name}", text, fault)
    elif name in AMOUNTS:
        text = form.bet_text if name == "bet" else text
        box = text_line(f"plan-{name}", text, fault, inputmode="decimal")
    else:
        box = text_line(f"plan-{name}", text, fault)
    return el("label", el("span", caption), box, cls="plan-field")
