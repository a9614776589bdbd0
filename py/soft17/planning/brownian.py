"""Brownian motion above a floor at 0, in closed form."""

from math import erfc, exp, pi, sqrt


class Brownian:
    """So many rounds of it, each with this drift and deviation."""

    def __init__(self, drift: float, deviation: float, rounds: float) -> None:
        self._gain = drift * rounds
        self._width = deviation * sqrt(2 * rounds)
        """The unit in which `erfc` measures, or 0 if no round is left."""
        self._pull = -2 * drift / deviation**2

    def falls(self, height: float) -> float:
        """Return the chance of touching 0 from `height`."""
        if not self._width:
            return 0.0
        return erfc((height + self._gain) / self._width) / 2 + self._comes_back(height, 0)

    def ends_above(self, height: float, level: float) -> float:
        """Return the chance of ending above `level` without touching 0."""
        if not self._width:
            return height > level
        ends_above = erfc((level - height - self._gain) / self._width) / 2
        return max(0.0, ends_above - self._comes_back(height, level))

    def change(self, height: float) -> float:
        """Return the mean change in height, where touching 0 ends the motion."""
        if not self._width:
            return 0.0
        gain = self._gain
        lost = (height + gain) * erfc((height + gain) / self._width) / 2
        return gain - lost + (height - gain) * self._comes_back(height, 0)

    def _comes_back(self, height: float, level: float) -> float:
        """Return the chance of touching 0 and yet ending above `level`, by reflection."""
        x = (height + level - self._gain) / self._width
        if x < 18:
            return exp(self._pull * height) * erfc(x) / 2
        # Use the asymptotic series, since one factor would overflow and the other underflow.
        square = x * x
        series = 1 - 1 / (2 * square) + 3 / (4 * square * square)
        return exp(self._pull * height - square) * series / (2 * x * sqrt(pi))
