"""The time of a round. Whoever holds the round holds its only clock."""

from collections.abc import Callable
from typing import TypeAlias

Clock: TypeAlias = Callable[[], float]  # seconds, never running backwards


class Timer:
    """Runs between `start` and `pause`, until `seconds` are spent or it is ended. 0 is untimed."""

    def __init__(self, seconds: int, clock: Clock) -> None:
        self._seconds = seconds
        self._clock = clock
        self._banked = 0.0
        self._running_since: float | None = None
        self._has_ended = False

    def start(self) -> None:
        if self.is_paused:
            self._running_since = self._clock()

    def pause(self) -> None:
        self._banked, self._running_since = self.elapsed, None

    def end(self) -> None:
        self.pause()
        self._has_ended = True

    def add(self, seconds: float) -> None:
        """Count time that was spent before this timer was made."""
        self._banked += seconds

    @property
    def elapsed(self) -> float:
        running = 0.0 if self._running_since is None else self._clock() - self._running_since
        return min(self._banked + running, self._seconds or float("inf"))

    @property
    def remaining(self) -> float | None:
        return self._seconds - self.elapsed if self._seconds else None

    @property
    def is_over(self) -> bool:
        return self._has_ended or self.remaining == 0

    @property
    def is_paused(self) -> bool:
        return self._running_since is None and not self.is_over
