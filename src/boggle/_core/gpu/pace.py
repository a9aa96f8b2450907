"""How much work goes into one launch, by the time that earlier launches took."""

from typing import Final

# What a launch would last if every board were the worst that its room takes. Ctrl-C has to wait
# that long, and Windows resets a card that has not answered for two seconds.
_LONGEST_SECONDS: Final = 0.25
_FIRST_MOVES_A_SECOND: Final = 1e7  # slower than any device
_BRIEF_SECONDS: Final = 0.02


class Pace:
    """The moves that a device makes in a second. Boards are no measure: they differ too much."""

    def __init__(self) -> None:
        self._moves_a_second = _FIRST_MOVES_A_SECOND

    def fitting(self, most_moves: int) -> int:
        """How many pieces of work to launch at once, if each makes at most `most_moves`."""
        return max(int(_LONGEST_SECONDS * self._moves_a_second / most_moves), 1)

    def record(self, moves: int, seconds: float) -> None:
        pace = moves / max(seconds, 1e-6)
        # A brief launch may have left most of the device idle, so it cannot show that it is slow.
        if pace > self._moves_a_second or seconds > _BRIEF_SECONDS:
            self._moves_a_second = pace
