"""The controls of the rules screen: presets, and one for each option."""

from soft17.engine.rules import Rules
from soft17.engine.tables import OPTIONS, PRESETS, options_of, parse_options, table_rules
from soft17.odds.fresh import known_survey, odds_key
from soft17.web.markup import Html, el
from soft17.web.screens.widgets import choice, part, rows, switch
from soft17.web.words import percent, t


def changed(rules: Rules, name: str, value: str) -> Rules:
    """The rules after a press on an option's control. Surrender goes when the peek does."""
    options = options_of(rules) or {}
    if _is_switch(name):
        options[name] = bool(value)
    else:
        options |= parse_options(f"{name}={value}") or {}
    if options.get("peek") is False:
        options["surrender"] = False
    return table_rules(rules.table, options)


def presets(chosen: Rules) -> Html:
    def tile(name: str) -> Html:
        rules = table_rules(chosen.table, PRESETS[name])
        survey = known_survey(rules)
        return el(
            "button",
            el("span", t(f"casino.preset.{name}")),
            el("b", percent(survey.edge, 2)) if survey else None,
            el("small", t(f"casino.preset.{name}_text")),
            type="button",
            data_action="rules-preset",
            data_value=name,
            aria_pressed="true" if odds_key(rules) == odds_key(chosen) else "false",
        )

    return part(t("casino.rules.presets"), el("div", map(tile, PRESETS), cls="presets"))


def controls(rules: Rules) -> list[Html]:
    def one_of(name: str) -> Html:
        labels = {str(value): _value_text(name, str(value)) for value in OPTIONS[name]}
        return choice(t(f"casino.option.{name}"), f"rule-{name}", labels, str(getattr(rules, name)))

    def switches(*names: str) -> Html:
        return rows(_switch(rules, name) for name in names)

    return [
        one_of("blackjack_pays"),
        one_of("decks"),
        rows(_cut_card(rules)),
        switches("hits_soft_17", "peek", "surrender", "insurance"),
        one_of("double_on"),
        one_of("max_hands"),
        switches("double_after_split", "resplit_aces", "hit_split_aces"),
    ]


def drop_down(label: str, action: str, labels: dict[str, str], chosen: str) -> Html:
    """A line of a list, for more values than fit side by side."""
    items = (el("option", text, value=v, selected=v == chosen) for v, text in labels.items())
    return el("label", el("span", label), el("select", items, data_change=action), cls="row")


def _is_switch(name: str) -> bool:
    return isinstance(OPTIONS[name][0], bool)


def _value_text(name: str, value: str) -> str:
    if value == "any" or (name, value) == ("max_hands", "1"):
        return t(f"casino.option.{name}_{value}")
    return value.replace("-", "–")


def _cut_card(rules: Rules) -> Html:
    # A link or a save may hold a depth between those on offer.
    depths = sorted({float(str(depth)) for depth in (*OPTIONS["penetration"], rules.penetration)})
    labels = {f"{d:g}": percent(d) if d else t("casino.option.every_round") for d in depths}
    chosen = f"{rules.penetration:g}"
    return drop_down(t("casino.option.penetration"), "rule-penetration", labels, chosen)


def _switch(rules: Rules, name: str) -> Html:
    lack = _lack(rules, name)
    on = getattr(rules, name) and not lack
    detail = t(f"casino.needs.{lack}") if lack else None
    if name == "peek" and not on:
        detail = t("casino.option.no_peek")
    return switch(t(f"casino.option.{name}"), detail, f"rule-{name}", on, off=bool(lack))


def _lack(rules: Rules, name: str) -> str | None:
    """What an option needs before it can mean anything."""
    if name == "surrender" and not rules.peek:
        return "peek"
    if name == "resplit_aces" and rules.max_hands < 3:
        return "resplit"
    if name in ("double_after_split", "hit_split_aces") and rules.max_hands < 2:
        return "split"
    return None
