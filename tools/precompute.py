"""The figures that the build works out with the solver, and ships as tables.json."""

from typing import Any

from soft17.engine.tables import PRESETS, TABLES, table_rules
from soft17.odds.fresh import survey
from soft17.odds.search import finish
from soft17.odds.stored import export


def tables() -> dict[str, Any]:
    """What `soft17.odds.stored.install` reads."""
    offered = [rules for rules in TABLES.values() if not rules.adjustable]
    offered += [table_rules("casino", options) for options in PRESETS.values()]
    # Opening hands are worth shipping only where every round has a fresh shoe.
    return {
        "tables": [
            export(rules, finish(survey(rules)), openings=not rules.penetration)
            for rules in offered
        ]
    }
