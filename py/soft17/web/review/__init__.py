"""Reviews, the history and statistics."""

MODULES = (
    "soft17.odds.grading",
    "soft17.career.tallies",
    "soft17.career.ledger",
    "soft17.career.reviews",
    "soft17.career.bookkeeper",
    "soft17.career.spreadsheet",
    "soft17.web.saves.files",
    "soft17.web.review.books",
    "soft17.web.review.parts",
    "soft17.web.review.frames",
    "soft17.web.review.round",
    "soft17.web.review.history",
    "soft17.web.review.plots",
    "soft17.web.review.fairness",
    "soft17.web.review.heat",
    "soft17.web.review.statistics",
    "soft17.web.review.wiring",
)
