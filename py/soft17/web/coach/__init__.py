"""Hints, move values and strategy charts."""

MODULES = (
    "soft17.odds.polynomials",
    "soft17.odds.play",
    "soft17.odds.fresh",
    "soft17.odds.advice",
    "soft17.odds.beginner",
    "soft17.odds.indexes",
    "soft17.web.coach.stored",
    "soft17.career.standards",
    "soft17.web.coach.wording",
    "soft17.web.coach.bars",
    "soft17.web.coach.grid",
    "soft17.web.coach.chart",
    "soft17.web.coach.counsel",
    "soft17.web.coach.messages",
    "soft17.web.coach.values",
    "soft17.web.coach.hints",
)
