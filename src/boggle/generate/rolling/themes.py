"""Shares a theme's words out among boards, so that all are used evenly."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from boggle._checks import whole_number
from boggle._text.letters import lower_case
from boggle._text.phrases import counted, note
from boggle.board import Board
from boggle.dice import Dice
from boggle.errors import BoggleError, LimitError, option
from boggle.generate.draws import Draws
from boggle.generate.rolling.placement import named, spell, word_to_lay
from boggle.generate.rolling.roller import Roller
from boggle.lexicon import Lexicon
from boggle.solution import tidy_word
from boggle.solver import traceable_words

# Passes of the search for a placement. Like the figures of methods.py, they choose a seed's boards.
_PASSES_FOR_A_LAST_TRY = 1_000
_PASSES_FOR_ANOTHER = 400
_PASSES_FOR_A_TRY = 100
_MOST_MISFITS = 8  # words tried in vain for one board, before shorter ones are preferred
_LARGEST_ADVISED_SIDE = 20


class Theme(NamedTuple):
    """The words to lay: the `fixed` ones on every board, and `per_board` of the `words`."""

    fixed: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    per_board: int = 0

    @classmethod
    def checked(cls, fixed: Sequence[str], words: Sequence[str], per_board: int | None) -> "Theme":
        """The Theme meant by the arguments of a public function. Their order does not matter."""
        spellings = {word_to_lay(word): lower_case(word.strip()) for word in words}
        distinct = tuple(sorted(spellings.values()))
        if per_board is None:
            return cls(tuple(fixed), distinct, len(distinct))
        if whole_number("per_board", per_board, 1) > len(distinct):
            raise BoggleError(
                f"the theme has {counted(len(distinct), 'word')}, so no board can have "
                f"{per_board:,} of them: give more words, or leave out " + option("per_board")
            )
        return cls(tuple(fixed), distinct, per_board)


class ThemeDealer:
    """Gives each board its words: of those that fit together, the least used so far."""

    def __init__(self, theme: Theme, dice: Dice, avoided: Lexicon | None, seed: int) -> None:
        self._theme, self._dice, self._avoided = theme, dice, avoided
        self.draws = Draws(seed, 0)
        self._lexicon = Lexicon(theme.words)
        self._uses = dict.fromkeys(theme.words, 0)
        self._last: Roller | None = None
        spell(theme.fixed, self._faces(), dice.shape)
        if too_long := [word for word in theme.words if not self._has_room_for(word)]:
            raise self._no_room(too_long, together=False)

    def next_roller(self) -> Roller:
        """The Roller of the next board."""
        takes_all = self._theme.per_board == len(self._theme.words)
        self._last = self._with_all_words() if takes_all else self._with_some_words()
        return self._last

    def strays(self, board: Board) -> set[str]:
        """The theme words that are on the latest Roller's `board` by chance."""
        found = map(tidy_word, traceable_words(board, self._lexicon))
        return set(found).difference(self._last.words if self._last else ())

    def note_uneven_use(self) -> None:
        least, most = min(self._uses.values()), max(self._uses.values())
        if most - least > 1:
            note(
                f"the theme words are on {least:,} to {most:,} boards each, as not all fit "
                "together: a larger size evens that out"
            )

    def _with_all_words(self) -> Roller:
        # Words that have been laid once are known to fit, so after bad luck that way serves again.
        passes = _PASSES_FOR_ANOTHER if self._last else _PASSES_FOR_A_LAST_TRY
        if roller := self._roller(self._theme.words, self._dice, passes) or self._last:
            return roller
        raise self._no_room(self._theme.words, together=True)

    def _with_some_words(self) -> Roller:
        in_turn = sorted(self.draws.shuffled(self._theme.words), key=self._uses.__getitem__)
        # The longest word that is due goes first, or the long ones would all be left for the end.
        first = min(in_turn, key=lambda word: (self._uses[word], -len(word)))
        in_turn.remove(first)
        letters = Counter(first)
        by_new_letters = sorted(in_turn, key=lambda word: (Counter[str](word) - letters).total())
        for others, passes in (
            (in_turn, _PASSES_FOR_A_TRY),
            (by_new_letters, _PASSES_FOR_A_LAST_TRY),
        ):
            words, roller = self._as_many_as_fit([first, *others], passes)
            if roller and len(words) == self._theme.per_board:
                for word in words:
                    self._uses[word] += 1
                return roller
        wanted = [first, *by_new_letters][: self._theme.per_board]
        raise self._no_room(wanted, together=True)

    def _as_many_as_fit(
        self, candidates: list[str], passes: int
    ) -> tuple[list[str], Roller | None]:
        """Take `candidates` in order, and pass over each that does not fit with those before."""
        words: list[str] = []
        roller = None
        for tried, word in enumerate(candidates):
            if len(words) == self._theme.per_board or tried - len(words) == _MOST_MISFITS:
                break
            if with_word := self._roller([*words, word], self._dice, passes):
                words, roller = [*words, word], with_word
            elif not words:
                break
        return words, roller

    def _roller(
        self, words: Sequence[str], dice: Dice, passes: int = _PASSES_FOR_A_TRY
    ) -> Roller | None:
        """None if no way is found to lay `words`."""
        with suppress(LimitError):
            laid = [*self._theme.fixed, *words]
            return Roller(dice, laid, self._avoided, draws=self.draws, passes=passes)
        return None

    def _faces(self) -> set[str]:
        return set[str]().union(*self._dice.faces)

    def _has_room_for(self, word: str) -> bool:
        with suppress(LimitError):
            return bool(spell([*self._theme.fixed, word], self._faces(), self._dice.shape))
        return False

    def _fit_easily(self, words: Sequence[str], dice: Dice) -> bool:
        """Advice must work for every board, and whatever the seed."""
        return all(self._roller(words, dice, _PASSES_FOR_A_TRY // 2) for _ in range(2))

    def _no_room(self, words: Sequence[str], *, together: bool) -> LimitError:
        """An error that names `words`, and advises what has been tried and found to work."""
        rows, cols = self._dice.shape
        longest = sorted(self._theme.words, key=len, reverse=True)[: self._theme.per_board]
        fixes = []
        for side in range(min(rows, cols) + 1, _LARGEST_ADVISED_SIDE + 1):
            if self._fit_easily(longest, Dice(self._dice.faces, (side, side))):
                fixes.append(option("size", side))
                break
        fitting = 0
        while fitting + 1 < len(longest) and self._fit_easily(longest[: fitting + 1], self._dice):
            fitting += 1
        if fitting:
            fixes.append(option("per_board", fitting))
        beside = f" beside {named(self._theme.fixed)}" if self._theme.fixed else ""
        cause = (
            f"found no way to fit {named(words)}{beside} on {'one' if together else 'a'} "
            f"{rows}x{cols} {'family ' * bool(self._avoided)}board: "
        )
        if not fixes:
            return LimitError(cause + "try a larger " + option("size") + ", or fewer words")
        return LimitError(cause + "try " + fixes[0] + (" or " + fixes[1] if fixes[1:] else ""))
