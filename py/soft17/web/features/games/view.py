"""What another game prints on its felt."""

from soft17.engine import PAYOUTS, Rules
from soft17.engine.bonuses import BONUS_PAYS, Bonus, Suiting
from soft17.web.ui import Content, Html, Texts, el, join
from soft17.web.ui.games import free_stake

PRINTED = (
    *("twenty_one_wins", "dealer_22_pushes", "charlie", "free_bets", "rescue"),
    *("double_any_cards", "double_aces_low", "spanish_decks", "busted_bets_too"),
)
"""The options that the felt names, the most telling first."""
BONUS_STEPS = (Bonus.FIVE_CARDS, Bonus.SIX_CARDS, Bonus.SEVEN_CARDS)
"""One bonus for each of the three pays."""
_ARCS = ("M10 0Q180 52 350 0", *(f"M0 {y}Q180 {y + 55} 360 {y}" for y in (17, 34, 51, 66)))


def printed_options(rules: Rules) -> list[str]:
    idle = "busted_bets_too" if rules.peek else ""
    return [name for name in PRINTED if getattr(rules, name) and name != idle]


def arcs(t: Texts, rules: Rules) -> Html:
    """Draw the lines that curve across the felt. A short felt hides the last two."""
    pays, per = PAYOUTS[rules.blackjack_pays]
    dealer = t("table.printed.hits" if rules.hits_soft_17 else "table.printed.stands")
    more = [t(f"games.printed.{name}", n=rules.charlie) for name in printed_options(rules)]
    if rules.bonuses:
        # Only this line is always on show, so a pushing 22 or a Charlie comes before the bonuses.
        telling = rules.dealer_22_pushes or rules.charlie
        pairs = [f"{more[0]} · {more[1] if telling else t('games.printed.bonuses')}"]
        steps = {f"step{n}": _ratio(bonus) for n, bonus in enumerate(BONUS_STEPS)}
        pairs += [t("games.printed.by_cards", **steps), t("games.printed.trios", **steps)]
    else:
        pairs = [" · ".join(more[at : at + 2]) for at in range(0, len(more), 2)]
    lines = [t("table.printed.pays", pays=pays, per=per), dealer, *pairs]
    kinds = ("pays", "soft", "game", "more", "more")
    return join(
        (
            el("path", id=f"game-arc-{n}", d=arc),
            el("text", el("textPath", line, cls=kind, href=f"#game-arc-{n}", startOffset="50%")),
        )
        for n, (line, kind, arc) in enumerate(zip(lines, kinds, _ARCS, strict=False))
    )


def placard(t: Texts, rules: Rules) -> Html:
    """List the game's rules and what its bonuses pay, unless one line of print holds it all."""
    names = printed_options(rules)
    if len(names) <= 2 and not rules.bonuses:
        return Html()
    listed = (el("li", t(f"games.printed.{name}", n=rules.charlie)) for name in names)
    return join([bonus_table(t) if rules.bonuses else None, el("ul", listed)])


def bonus_table(t: Texts) -> Html:
    heads = (el("th", t(f"games.step.{name}")) for name in ("by_cards", "trios", "pays"))
    steps = (
        el(
            "tr",
            el("td", t(f"games.step.{bonus}")),
            el("td", t(f"games.suiting.{suiting}")),
            el("td", _ratio(bonus)),
        )
        for bonus, suiting in zip(BONUS_STEPS, Suiting, strict=True)
    )
    title = el("caption", t("games.step.title"))
    return el("table", title, el("tbody", el("tr", heads), steps), cls="bonus-pays")


def places(t: Texts) -> Html:
    return el("div", id="placard", role="group", aria_label=t("games.placard"))


def print_place() -> Html:
    return el("svg", id="game-print", cls="printed", viewBox="0 0 360 76", aria_hidden="true")


def lammer(t: Texts, points: int) -> Content:
    """Draw the house's marker, which lies beside the bet for as long as it has a stake there."""
    return (el("i", t("games.free"), aria_hidden="true"), free_stake(t, points)) if points else None


def _ratio(bonus: Bonus) -> str:
    return "{}:{}".format(*BONUS_PAYS[bonus])
