"""Rules: a minimum word length, and how a word's points are found."""

import numbers
import re
import reprlib
from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import Final, NamedTuple, final

from boggle._checks import whole_number
from boggle._marks import NO_MARKS, Marks
from boggle._text.letters import split_letters, with_one_twin, without_accents
from boggle._text.spelling import USUAL_SPELLING, Spelling
from boggle._text.tiles import HOLE, WILD, Cell, readings
from boggle.board import Board, BoardLike, marks_of, spelled_board
from boggle.errors import BoggleError, option
from boggle.formats.boards.marks import read_letter_values
from boggle.language import Language
from boggle.lexicon import Lexicon, stated_language

MAX_WORD_LENGTH: Final = 255
_MAX_POINTS: Final = 10_000_000  # keeps the score of the largest lexicon within 64 bits
_MAX_MULTIPLIER: Final = 100


@final
class Rules:
    """How words score. Immutable.

    `table` maps a length to the points of words from that length up to the next one listed.
    Each letter past the last listed length adds `per_extra_letter`. The minimum is the first
    listed length unless `min_length` is given; a word shorter than that length scores as it does.

    With `letter_values`, a word also gets the values of the tiles on its best path, with their
    bonuses. `multipliers` maps a length to a factor on that part, from that length up; the product
    is rounded down.
    """

    # A pickle from before there were letter values has neither.
    _letter_values: tuple[tuple[str, int], ...] | None = None
    _percents: tuple[tuple[int, int], ...] = ()
    _kept_name = ""  # of named rules that have a language's Scrabble values in place of their own

    def __init__(
        self,
        table: Mapping[int, int],
        *,
        min_length: int | None = None,
        per_extra_letter: int = 0,
        letter_values: Mapping[str, int] | None = None,
        multipliers: Mapping[int, float] | None = None,
    ) -> None:
        if not isinstance(table, Mapping) or not table:
            raise BoggleError("rules need a table of points by length, such as {3: 1, 5: 2}")
        self._table = tuple(
            sorted(
                (_length(length), whole_number("points", points, 0, _MAX_POINTS))
                for length, points in table.items()
            )
        )
        self._per_extra_letter = whole_number("per_extra_letter", per_extra_letter, 0, _MAX_POINTS)
        self._min_length = (
            self._table[0][0] if min_length is None else whole_number("min_length", min_length, 1)
        )
        if letter_values is not None:
            if not isinstance(letter_values, Mapping) or not letter_values:
                raise BoggleError("letter_values must map letters to numbers, such as {'a': 1}")
            self._letter_values = read_letter_values(letter_values)
        if multipliers is not None:
            if letter_values is None or not isinstance(multipliers, Mapping):
                raise BoggleError(
                    "multipliers must map lengths to factors, such as {5: 1.5}, "
                    "and apply to letter_values: give both"
                )
            self._percents = tuple(
                sorted((_length(n), _percent(multipliers[n])) for n in multipliers)
            )

    @property
    def min_length(self) -> int:
        """The fewest letters of a word that counts. Qu is two letters."""
        return self._min_length

    @property
    def letter_values(self) -> Mapping[str, int] | None:
        """The value of each letter, or None if points go by length alone."""
        return None if self._letter_values is None else MappingProxyType(dict(self._letter_values))

    @property
    def name(self) -> str:
        """The text that `rules=` reads as these rules. It leaves out the minimum length."""
        if self._kept_name:
            return self._kept_name
        for name, known in RULES.items():
            if known._key()[:-1] == self._key()[:-1]:
                return name
        extra = f"+{self._per_extra_letter}" if self._per_extra_letter else ""
        return ",".join(
            [
                ",".join(f"{length}:{points}" for length, points in self._table) + extra,
                *(f"{tile}={value}" for tile, value in self._letter_values or ()),
                *(f"{length}x{percent / 100:g}" for length, percent in self._percents),
            ]
        )

    def points(self, length: int) -> int:
        """The points for having `length` letters: 0 if too few. Letter values come on top."""
        if length < self._min_length:
            return 0
        reached = [points for listed, points in self._table if listed <= length]
        extra_letters = max(0, length - self._table[-1][0])
        return (reached or [self._table[0][1]])[-1] + extra_letters * self._per_extra_letter

    def _arguments(self) -> dict[str, object]:
        """The keywords that make these rules again, but for those left at their defaults."""
        given = {
            "min_length": self._min_length,
            "per_extra_letter": self._per_extra_letter,
            "letter_values": dict(self._letter_values or ()),
            "multipliers": {length: percent / 100 for length, percent in self._percents},
        }
        return {name: value for name, value in given.items() if value}

    def _key(self) -> tuple[object, ...]:
        by_value = self._letter_values, self._percents, self._kept_name
        return self._table, self._per_extra_letter, by_value, self._min_length

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Rules) else NotImplemented

    def __hash__(self) -> int:
        # Every solve asks, and the rules of a phone game have hundreds of numbers.
        return hash((self._table[:8], self._min_length, self._letter_values is None))

    def __repr__(self) -> str:
        keywords = ", ".join(f"{name}={value}" for name, value in self._arguments().items())
        return f"Rules({dict(self._table)}, {keywords})"


def _length(length: int) -> int:
    return whole_number("a word length", length, 1, MAX_WORD_LENGTH)


def _percent(factor: float) -> int:
    """Factors are kept in hundredths, so that no rounding of a float can move a score."""
    is_number = isinstance(factor, numbers.Real) and 0 <= factor <= _MAX_MULTIPLIER
    if not is_number or abs(factor * 100 - round(factor * 100)) > 1e-9:
        raise BoggleError(
            f"a multiplier is a number from 0 to {_MAX_MULTIPLIER} with at most two decimals, "
            f"not {reprlib.repr(factor)}"
        )
    return round(factor * 100)


def _from_a_to_z(values: str) -> dict[str, int]:
    return dict(zip("abcdefghijklmnopqrstuvwxyz", map(int, values.split()), strict=True))


SCRABBLE_VALUES: Final = _from_a_to_z("1 3 3 2 1 4 2 4 1 8 5 1 3 1 1 3 10 1 1 1 1 4 4 8 4 10")
RULES: Final[Mapping[str, Rules]] = MappingProxyType(
    {
        "standard": Rules({3: 1, 5: 2, 6: 3, 7: 5, 8: 11}),
        "big": Rules({4: 1, 5: 2, 6: 3, 7: 5, 8: 11}),
        "super-big": Rules({4: 1, 5: 2, 6: 3, 7: 5, 8: 11, 9: 18}, per_extra_letter=2),
        "word-hunt": Rules(
            {3: 100, 4: 400, 5: 800, 6: 1400, 7: 1800, 8: 2200}, per_extra_letter=400
        ),
        "ruzzle": Rules(
            {2: 0, 5: 5},
            per_extra_letter=5,
            letter_values=_from_a_to_z("1 4 4 2 1 4 3 4 1 10 5 1 3 1 1 4 10 1 1 1 2 4 4 8 4 10"),
        ),
        "word-blitz": Rules(
            {length: round(length**1.35) for length in range(1, MAX_WORD_LENGTH + 1)},
            min_length=2,
            letter_values=SCRABBLE_VALUES,
        ),
        "with-friends": Rules(
            {3: 0, 5: 3, 6: 6, 7: 10, 8: 15, 9: 20},
            per_extra_letter=5,
            letter_values=_from_a_to_z("1 4 4 2 1 4 3 3 1 10 5 2 4 2 1 4 10 1 1 1 2 5 4 8 3 10")
            | {"qu": 10},
        ),
        "wordament": Rules(
            {3: 0},
            letter_values=_from_a_to_z("2 5 3 3 1 5 4 4 2 10 6 3 4 2 2 4 8 2 2 2 4 6 6 9 5 8"),
            multipliers={5: 1.5, 6: 2, 8: 2.5},
        ),
        "letters": Rules({3: 0}, letter_values=SCRABBLE_VALUES),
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


def rules_for(rules: Rules, lexicon: Lexicon) -> Rules:
    """`rules` as they apply to `lexicon`: "letters" has the Scrabble values of its language.

    So has a phone game in a language of another alphabet, whose tiles would all be worth nothing.
    """
    return rules if rules._letter_values is None else _in_language(rules, stated_language(lexicon))


@lru_cache(maxsize=64)
def _in_language(rules: Rules, language: Language) -> Rules:
    name, values = rules.name, language.scrabble_values
    if name not in RULES or not values:
        return rules
    if name != "letters" and values.keys() & SCRABBLE_VALUES.keys():
        return rules
    return _changed(rules, _letter_values=read_letter_values(values), _kept_name=name)


@lru_cache(maxsize=64)
def _with_minimum(rules: Rules, min_length: int) -> Rules:
    return _changed(rules, _min_length=min_length)


def _changed(rules: Rules, **fields: object) -> Rules:
    changed = object.__new__(Rules)
    vars(changed).update(vars(rules), **fields)
    return changed


@lru_cache(maxsize=64)
def _parse(text: str) -> Rules:
    """A name in any case, or a table such as `3:1,5:2,8:11+2`, then any `z=10` and `5x1.5`."""
    tidy = "".join(text.lower().split())
    if tidy in RULES:
        return RULES[tidy]
    match = re.fullmatch(
        r"((?:\d{1,9}:\d{1,9},)*\d{1,9}:\d{1,9})(?:\+(\d{1,9}))?"
        r"((?:,[^,=\d]+=\d{1,9})*)((?:,\d{1,9}x\d{1,9}(?:\.\d{1,9})?)*)",
        tidy,
    )
    if not match:
        raise BoggleError(
            f"there are no rules called {reprlib.repr(text)}: choose {', '.join(RULES)}, "
            "or give points by length, as in 3:1,5:2,8:11"
        )
    pairs = [entry.split(":") for entry in match[1].split(",")]
    table = {int(length): int(points) for length, points in pairs}
    if len(table) < len(pairs):
        raise BoggleError(f"the rules {reprlib.repr(text)} list a length twice: keep one of them")
    values = {tile: int(value) for tile, value in re.findall(r",([^=]+)=(\d+)", match[3])}
    factors = {int(size): float(factor) for size, factor in re.findall(r"(\d+)x([^,]+)", match[4])}
    return Rules(
        table,
        per_extra_letter=int(match[2] or 0),
        letter_values=values or None,
        multipliers=factors or None,
    )


def percent_for(rules: Rules, length: int) -> int:
    """How much of its letters' values a word of `length` letters gets."""
    return [100, *(percent for listed, percent in rules._percents if listed <= length)][-1]


def spelling_under(rules: Rules | str, spelling: Spelling = USUAL_SPELLING) -> Spelling:
    """`spelling` for the game of `rules`, which may have a plain Q where Boggle has its Qu tile."""
    rules = resolve_rules(rules)
    values = rules.letter_values
    return spelling.with_plain_q(
        rules.name == "word-hunt" if values is None else "qu" not in values
    )


def board_under(rules: Rules, board: BoardLike, lexicon: Lexicon) -> Board:
    """The Board meant by a `board` argument. Text is spelled as the lexicon's language has it.

    A phone game's text has its own Q. Word Hunt's does not: that it has the Qu tile was promised
    before there were letter values.
    """
    if isinstance(board, Board):
        return board
    spelling = stated_language(lexicon).spelling
    return spelled_board(
        board, spelling_under(rules, spelling) if rules._letter_values else spelling
    )


class TileValues(NamedTuple):
    """The values in force on a board: the rules' own, and the board's in their place."""

    of_rules: tuple[tuple[str, int], ...]
    of_board: tuple[tuple[str, int], ...]

    def of(self, letters: str) -> int:
        """Letters without a value of their own have their sum's; é has that of e."""
        values = {with_one_twin(key): value for key, value in self.of_rules + self.of_board}
        if (letters := with_one_twin(letters)) in values:
            return values[letters]
        if len(parts := split_letters(letters)) > 1:
            return sum(map(self.of, parts))
        return sum(values.get(plain, 0) for plain in without_accents(letters))


def tile_values(rules: Rules, marks: Marks = NO_MARKS) -> TileValues | None:
    """None if points go by length alone. Such rules refuse a board with marks."""
    if rules._letter_values is not None:
        return TileValues(rules._letter_values, marks.letter_values)
    if marks != NO_MARKS:
        require_letter_values(rules, "bonuses" if marks.bonuses else "values")
    return None


def require_letter_values(rules: Rules, kind_of_marks: str) -> None:
    if rules._letter_values is None:
        valued = [name for name, known in RULES.items() if known._letter_values]
        raise BoggleError(
            f"the board has {kind_of_marks}, but these rules have no letter values: give "
            + option("rules")
            + f" one of {', '.join(valued)}"
        )


def cell_values(board: Board, rules: Rules) -> dict[Cell, tuple[int, ...]] | None:
    """What each tile shows as its value, before bonuses: several for an either/or that differs."""
    marks = marks_of(board)
    if (values := tile_values(rules, marks)) is None:
        return None
    of_tile = {
        tile: (0,) if tile == WILD else tuple(dict.fromkeys(map(values.of, readings(tile))))
        for tile in set().union(*board.tiles)
    }
    return {
        (row, col): of_tile[tile]
        for row, tiles in enumerate(board.tiles)
        for col, tile in enumerate(tiles)
        if tile != HOLE
    } | {cell: (value,) for cell, value in marks.cell_values}
