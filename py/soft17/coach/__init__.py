"""The coach: the strategy that moves are graded against, and the reasons for a best move."""
