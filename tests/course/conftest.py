import pytest
from shared_cache import CACHE, pins_apart

from soft17.odds.stored import install
from tools.build import odds_tables


@pytest.fixture(scope="module", autouse=True)
def built_odds():
    """The build's charts, which the solver's own tests must not find in place."""
    with pins_apart():
        install(CACHE, odds_tables())
        yield
