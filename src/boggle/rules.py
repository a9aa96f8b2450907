"""Rules: a minimum word length, and points by length."""

import re
import reprlib
from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import Final, final

from boggle._core.checks import whole_number
from boggle.errors import BoggleError

MAX_WORD_LENGTH: Final = 255
_MAX_POINTS: Final = 10_000_000  # keeps the score of the largest lexicon within 64 bits


@final
class Rules:
    """How words score. Immutable.

    `table` maps a length to the points of words from that length up to the next one listed.
    Each letter past the last listed length adds `per_extra_letter`. The minimum is the first
    listed length unless `min_length` is given; a word shorter than that length scores as it does.
    """

    def __init__(
        self, table: Mapping[int, int], *, min_length: int | None = None, per_extra_letter: int = 0
    ) -> None:
        if not isinstance(table, Mapping) or not table:
            raise BoggleError("rules need a table of points by length, such as {3: 1, 5: 2}")
        self._table = tuple(
            sorted(
                (
                    whole_number("a word length", length, 1, MAX_WORD_LENGTH),
                    whole_number("points", points, 0, _MAX_POINTS),
                )
                for length, points in table.items()
            )
        )
        self._per_extra_letter = whole_number("per_extra_letter", per_extra_letter, 0, _MAX_POINTS)
        self._min_length = (
            self._table[0][0] if min_length is None else whole_number("min_length", min_length, 1)
        )

    @property
    def min_length(self) -> int:
        """The fewest letters of a word that counts. Qu is two letters."""
        return self._min_length

    @property
    def name(self) -> str:
        """The text that `rules=` reads as this table. It leaves out the minimum length."""
        for name, known in RULES.items():
            if (known._table, known._per_extra_letter) == (self._table, self._per_extra_letter):
                return name
        extra = f"+{self._per_extra_letter}" if self._per_extra_letter else ""
        return ",".join(f"{length}:{points}" for length, points in self._table) + extra

    def points(self, length: int) -> int:
        """The points of a word of `length` letters: 0 if it is too short."""
        if length < self._min_length:
            return 0
        reached = [points for listed, points in self._table if listed <= length]
        extra_letters = max(0, length - self._table[-1][0])
        return (reached or [self._table[0][1]])[-1] + extra_letters * self._per_extra_letter

    def _key(self) -> tuple[object, ...]:
        return self._table, self._per_extra_letter, self._min_length

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Rules) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        extra = f", per_extra_letter={self._per_extra_letter}" if self._per_extra_letter else ""
        return f"Rules({dict(self._table)}, min_length={self._min_length}{extra})"


RULES: Final[Mapping[str, Rules]] = MappingProxyType(
    {
        "standard": Rules({3: 1, 5: 2, 6: 3, 7: 5, 8: 11}),
        "big": Rules({4: 1, 5: 2, 6: 3, 7: 5, 8: 11}),
        "super-big": Rules({4: 1, 5: 2, 6: 3, 7: 5, 8: 11, 9: 18}, per_extra_letter=2),
        "word-hunt": Rules(
            {3: 100, 4: 400, 5: 800, 6: 1400, 7: 1800, 8: 2200}, per_extra_letter=400
        ),
    }
)


def resolve_rules(rules: Rules | str, min_length: int | None = None) -> Rules:
    """The Rules meant by the `rules` and `min_length` arguments of a public function."""
    if isinstance(rules, str):
        rules = RULES.get(rules) or _parse(rules)
    elif not isinstance(rules, Rules):
        raise BoggleError(f"rules must be a name or a Rules, not {reprlib.repr(rules)}")
    if min_length is None:
        return rules
    return _with_minimum(rules, whole_number("min_length", min_length, 1))


@lru_cache(maxsize=64)
def _with_minimum(rules: Rules, min_length: int) -> Rules:
    return Rules(
        dict(rules._table), min_length=min_length, per_extra_letter=rules._per_extra_letter
    )


@lru_cache(maxsize=64)
def _parse(text: str) -> Rules:
    """A name in any case, or a table such as `3:1,5:2,8:11+2`."""
    tidy = "".join(text.lower().split())
    if tidy in RULES:
        return RULES[tidy]
    match = re.fullmatch(r"((?:\d{1,9}:\d{1,9},)*\d{1,9}:\d{1,9})(?:\+(\d{1,9}))?", tidy)
    if not match:
        raise BoggleError(
            f"there are no rules called {reprlib.repr(text)}: choose {', '.join(RULES)}, "
            "or give points by length, as in 3:1,5:2,8:11"
        )
    pairs = [entry.split(":") for entry in match[1].split(",")]
    table = {int(length): int(points) for length, points in pairs}
    if len(table) < len(pairs):
        raise BoggleError(f"the rules {reprlib.repr(text)} list a length twice: keep one of them")
    return Rules(table, per_extra_letter=int(match[2] or 0))


@lru_cache(maxsize=64)
def points_by_length(rules: Rules) -> tuple[int, ...]:
    """The points of every length, with -1 for too short."""
    lengths = range(MAX_WORD_LENGTH + 1)
    return tuple(rules.points(n) if n >= rules.min_length else -1 for n in lengths)


def has_plain_q(rules: Rules | str) -> bool:
    """Whether the game of `rules` has a plain Q, where Boggle has its Qu tile."""
    return resolve_rules(rules).name == "word-hunt"
