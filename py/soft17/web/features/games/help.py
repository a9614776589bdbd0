"""The part of the help that explains the rules of the game on the table."""

from soft17.counting.systems import HI_LO
from soft17.engine import TEN, Rules
from soft17.web.features.games.view import bonus_table, printed_options
from soft17.web.ui import Html, Texts, el, join


def game_help(t: Texts, rules: Rules) -> Html:
    values = {
        "n": rules.charlie,
        "cards": len(rules.deck),
        "tens": t.percent(rules.full_shoe[TEN - 1] / (sum(rules.full_shoe) - 1)),
        "start": t.signed(HI_LO.on(rules).initial(rules.decks)),
    }
    names = printed_options(rules)

    def entry(name: str) -> Html:
        said = [t(f"games.help.{name}", **values)]
        if name == "spanish_decks":
            said += [t("games.help.fewer_tens", **values)] * rules.insurance
            said += [t("games.help.hi_lo", **values)] * bool(rules.penetration)
        return el("div", el("dt", t(f"games.printed.{name}", **values)), el("dd", " ".join(said)))

    lead = (
        el("p", t("games.help.lead")),
        el("p", t("games.help.chart")) if rules.other_game else None,
    )
    bonuses = (bonus_table(t), el("p", t("games.help.bonuses"))) if rules.bonuses else None
    return join([el("h3", t("games.placard")), lead, el("dl", map(entry, names)), bonuses])
