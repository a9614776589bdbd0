"""Tracks which frame of a reviewed round is shown."""

from soft17.odds.decisions import Decision
from soft17.stats.reviews import Review


class Replay:
    def __init__(self, reviewed: Review) -> None:
        self.reviewed = reviewed
        self.frames = reviewed.frames
        made = reviewed.mistaken or reviewed.decisions
        self.at = self.frame_of(made[0]) if made else 0

    def frame_of(self, made: Decision) -> int:
        return next(index for index, frame in enumerate(self.frames) if frame.decision is made)

    def step(self, by: int) -> None:
        self.at = max(0, min(self.at + by, len(self.frames) - 1))
