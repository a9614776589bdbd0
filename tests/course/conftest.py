import pytest

from soft17.odds import beginner, effects, fresh
from soft17.odds.stored import install
from tools.build import odds_tables


@pytest.fixture(scope="module", autouse=True)
def built_odds():
    """The build's charts, which the solver's own tests must not find in place."""
    with pytest.MonkeyPatch.context() as patch:
        for kept in (fresh.tables, beginner.fitted, effects.derived):
            patch.setattr(kept, "pinned", {})
        install(odds_tables())
        yield
