"""The coach for first place: its advice, its review of the last round, and its lessons."""
