"""The solver: one graph of hand states, walked backward for values and forward for distributions.

Three things are plugged into it: how cards are drawn (`draws`), who chooses the moves (a `Policy`,
or none for best play), and what a hand returns (`payoffs`). `sweep` is a fast path for a full shoe.
Only the `odds` package imports from here.
"""
