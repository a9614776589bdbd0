"""The planner's section for counters."""

from soft17.web.features.plan import fields, ramp_view
from soft17.web.features.plan.form import PlanForm
from soft17.web.features.plan.ramp_rows import StepRefusal, editor
from soft17.web.features.plan.ramp_state import RampQuestion
from soft17.web.features.plan.state import PlanAnswers, ramp_question
from soft17.web.ui import Content, Html, Texts, el
from soft17.web.ui.widgets import aside, button, buttons, folded, working


def counting_section(
    t: Texts, form: PlanForm, answers: PlanAnswers, busy: bool, refused: StepRefusal | None
) -> Html:
    content: list[Content] = [fields.one_of(t, form, "play")]
    if form.counting:
        content += [fields.system(t, form, "system"), fields.unread(t, form, "indexes")]
        if asked := ramp_question(form):
            indexes, counts = asked.plan.indexes, answers.ramp.counts.get(asked.game)
            content += [
                fields.index_plays(t, indexes) if form.texts["play"] == "indexes" else None,
                editor(t, asked, counts, refused),
                fields.error(t, form, "ramp"),
                _answers(t, form, asked, answers, busy) if form.plan else None,
            ]
        else:
            content.append(fields.unread(t, form, "ramp"))
        content += [fields.one_of(t, form, "spread")] * (not (asked and form.plan))
    content.append(aside(t("casino.warning")))
    return folded(t("plan.counters.name"), content, id="plan-counters", open=form.counting)


def _answers(
    t: Texts, form: PlanForm, asked: RampQuestion, answers: PlanAnswers, busy: bool
) -> Content:
    known = answers.ramp
    figures: Content = working(t("plan.working"), answers.progress or 0) if busy else None
    suggested: Content = None
    compared: Content = None
    if counts := known.counts.get(asked.game):
        figures = (
            ramp_view.ramp_figures(t, asked, counts),
            aside(t("plan.counters.main_only")) if form.side_bets else None,
            button(t("plan.counters.set_plan"), "plan-set"),
            aside(t("plan.counters.replaces")),
        )
        use = button(t("plan.suggest.use"), "plan-adopt")
        set_it = button(t("plan.suggest.set"), "plan-set", "suggested", kind="primary")
        suggested = ramp_view.suggestion(t, asked, known, buttons(use, set_it))
        compared = ramp_view.systems(t, asked, known) if asked.rival else None
    return (
        el("div", figures, id="plan-earnings", cls="part"),
        fields.one_of(t, form, "spread"),
        el("div", suggested, id="plan-suggestion", cls="part"),
        fields.system(t, form, "versus_system"),
        el("div", compared, id="plan-systems", cls="part"),
    )
