"""Reviews, the history and statistics."""

MODULES = ("soft17.career.tallies", "soft17.career.ledger")
