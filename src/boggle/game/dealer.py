"""How rounds are dealt, for `deal`, `play` and a party: the dice, the boards and the computers."""

import unicodedata
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass
from datetime import date
from functools import cached_property
from itertools import count, cycle, islice, product
from typing import Final

from boggle._checks import Progress
from boggle._marks import NO_MARKS, Marks
from boggle._text.spelling import Spelling
from boggle.board import HOLE, Board, board_of
from boggle.dice import Dice, fresh_seed, resolve_dice
from boggle.errors import BoggleError, option
from boggle.formats.boards.dice import DiceSource
from boggle.game.computer import Computer, adapted_pace
from boggle.game.history.database import HistoryError
from boggle.game.history.store import load_rounds
from boggle.game.own_words import NO_OWN_WORDS, OwnLists, OwnWords
from boggle.game.result import history_language
from boggle.game.round import Round
from boggle.game.settings import Settings, resolve_settings, solve_under, spelling_for
from boggle.game.timer import Clock
from boggle.generate.draws import Draws
from boggle.generate.rolling.boards import boards_of_density, family_boards
from boggle.generate.rolling.family import is_family_board, note_borrowed_words
from boggle.language import Language
from boggle.lexicon import Lexicon, language_of, resolve_lexicon
from boggle.rules import Rules, spelling_under

ENOUGH_WORDS: Final = 40
# Some dice and word lists never give a good board, so the search for one must end.
_CELLS_TO_TRY: Final = 8_000

# These choose the daily board, so they are promised for ever, as the seeds are.
_VOWELS: Final = frozenset("aeiou" + "æøœı" + "αεηιουω" + "аеиоуыэюяєі")
_VOWEL_PERCENT: Final = (30, 45)

_RULES_WITH_BONUSES: Final = ("ruzzle", "word-blitz", "with-friends")
# For so many tiles. The games' own mixes vary from round to round, and are not published.
_MIX: Final = ("dl", "dw", "tl", "dl", "tw")
_TILES_A_MIX: Final = 16


def deal(
    lexicon: Lexicon | None = None,
    settings: Settings | None = None,
    *,
    computers: Iterable[Computer] = (),
    size: int | tuple[int, int] | None = None,
    dice: DiceSource | None = None,
    seed: int | None = None,
    daily: date | None = None,
    family: bool = False,
) -> Round:
    """Roll a board as `boggle play` does, and start a round on it.

    It is the first roll of `seed`, the board of the day `daily`, or else a fresh one with enough
    words to play. On a `family` board no hidden word can be traced.
    """
    lexicon, settings = resolve_lexicon(lexicon), resolve_settings(settings)
    if daily is not None and not isinstance(daily, date):
        raise BoggleError("daily must be a date, such as datetime.date.today()")
    if daily is not None and seed is not None:
        raise BoggleError("daily and seed each choose the board: leave one out")
    if family:
        note_borrowed_words(lexicon)
    dealer = Dealer(lexicon, settings, dice, size, seed=seed, daily=daily, family=family)
    round_ = Round(next(dealer.boards()), lexicon, settings, computers=computers)
    round_.start()
    return round_


@dataclass(frozen=True)
class Dealer:
    """All that decides which rounds are dealt. Most of the fields are arguments of `deal`.

    A `first_board` is played before any that is rolled. A `density` is that of `roll_boards`. A
    `spelling` reads the dice, in place of that of the settings. `own_lists` have a say in which
    words count, and none in which board is dealt.
    """

    lexicon: Lexicon
    settings: Settings
    dice_source: DiceSource | None = None
    size: int | tuple[int, int] | None = None
    _: KW_ONLY
    seed: int | None = None
    daily: date | None = None
    density: str | None = None
    family: bool = False
    first_board: Board | None = None
    spelling: Spelling | None = None
    own_lists: OwnLists | None = None

    def __post_init__(self) -> None:
        first, family = self.first_board, self._family_language
        if family and first and not is_family_board(first, family):
            raise BoggleError(
                "that board has a hidden word: choose another, or leave out " + option("family")
            )

    @property
    def _family_language(self) -> Language | None:
        return language_of(self.lexicon).for_families if self.family else None

    @cached_property
    def dice(self) -> Dice:
        size = (first.rows, first.cols) if (first := self.first_board) else self.size
        spelling = self.spelling or spelling_for(self.settings, self.lexicon)
        spelling = spelling_under(self.settings.rules, spelling)
        return resolve_dice(self.dice_source, size, lexicon=self.lexicon, spelling=spelling)

    def boards(self, marks: Marks = NO_MARKS, progress: Progress | None = None) -> Iterator[Board]:
        """The boards, without end. `progress` hears of a slow search for the first."""
        if self.first_board:
            yield self.first_board
            marks = Marks(letter_values=marks.letter_values)  # those on cells were for that board
        family = self._family_language
        if self.daily:
            rolled = daily_boards(self.dice, self.daily, family)
        elif self.density:
            rolled = self._boards_of_density(self.density, progress)
        elif self.seed is not None:
            rolled = seeded_boards(self.dice, self.seed, family)
        else:
            rolled = self._playable_boards(seeded_boards(self.dice, fresh_seed(), family))
        for board in rolled:
            yield _marked(_with_bonuses(board, self.settings.rules), marks)

    def day_of_first_board(self, today: date) -> date | None:
        """The day whose daily board is dealt first. A friend's share command spells today's out."""
        first = self.first_board
        if first and first.tiles == next(daily_boards(self.dice, today)).tiles:
            return today
        return self.daily

    def own_words(self) -> OwnWords:
        """What the lists now say."""
        return self.own_lists.in_force() if self.own_lists else NO_OWN_WORDS

    def own_words_on(self, board: Board) -> OwnWords:
        """Those of them that make a difference to `board`."""
        return self.own_words().on(board, self.lexicon)

    def round_on(
        self,
        board: Board,
        levels: Sequence[str],
        clock: Clock | None = None,
        own_words: OwnWords | None = None,
    ) -> Round:
        """A round that waits for its start, with a computer at each of `levels`."""
        own_words = self.own_words_on(board) if own_words is None else own_words
        lexicon = own_words.applied_to(self.lexicon)
        # A computer's luck goes by its name, so the first is the same opponent everywhere.
        computers = [
            Computer(level, name=Computer.name + f" {at}" * bool(at), pace=self._pace(level))
            for at, level in enumerate(levels)
        ]
        return Round(board, lexicon, self.settings, computers=computers, clock=clock)

    def _pace(self, level: str) -> float | None:
        """The level "adaptive" follows past rounds in this language: the timed, or the untimed."""
        if level == "adaptive":
            with suppress(HistoryError):  # saving the round will warn
                rounds = load_rounds(history_language(language_of(self.lexicon)))
                alike = (p for p in rounds if bool(p.seconds) == bool(self.settings.seconds))
                return adapted_pace([past.even_pace for past in alike if past.even_pace])
        return None

    def _playable_boards(self, rolls: Iterator[Board]) -> Iterator[Board]:
        """Those of `rolls` with enough words; failing that, the richest of many."""
        while True:
            word_counts = {}
            for board in islice(rolls, _tries(self.dice)):
                words = solve_under(self.settings, board, self.lexicon).words
                word_counts[board] = len(language_of(self.lexicon).without_hidden(words))
                if word_counts[board] >= ENOUGH_WORDS:
                    break
            yield max(word_counts, key=word_counts.__getitem__)

    def _boards_of_density(self, density: str, progress: Progress | None) -> Iterator[Board]:
        def report(share: float) -> None:
            if progress:
                progress(share)

        terms = self.dice, self.lexicon, self.settings.rules
        rolled = boards_of_density(*terms, density, self.seed, report, family=self.family)
        yield next(rolled)
        progress = None  # the game has the screen now
        yield from rolled


def seeded_boards(dice: Dice, seed: int, family: Language | None = None) -> Iterator[Board]:
    """The seed's rolls in order, good or bad, as `boggle roll` prints them."""
    if family:
        return family_boards(dice, seed, family)
    return (dice.board(seed, number) for number in count())


def daily_boards(dice: Dice, day: date, family: Language | None = None) -> Iterator[Board]:
    """The rolls of the seed YYYYMMDD that have neither too few vowels nor too many."""
    rolls = seeded_boards(dice, day.year * 10_000 + day.month * 100 + day.day, family)
    while True:
        first = next(rolls)
        others = filter(_is_balanced, islice(rolls, _tries(dice)))
        yield first if _is_balanced(first) else next(others, first)


def _with_bonuses(board: Board, rules: Rules) -> Board:
    """`board` as the game of `rules` deals it.

    The tiles seed the draw, so a seed or a day gives the same bonuses whenever it gives the tiles.
    """
    if rules.name not in _RULES_WITH_BONUSES:
        return board
    cells = [at for at in product(range(board.rows), range(board.cols)) if board[at] != HOLE]
    order = Draws(zlib.crc32(board.compact.encode()), 0).permutation(len(cells))
    chosen = (cells[at] for at in order[: len(cells) * len(_MIX) // _TILES_A_MIX])
    return board_of(board.tiles, Marks(tuple(sorted(zip(chosen, cycle(_MIX))))))


def _marked(board: Board, marks: Marks) -> Board:
    """A dealt board with the player's marks, less any on a hole. Bonuses replace those dealt."""
    if marks == NO_MARKS:
        return board
    bonuses = tuple(
        pair for pair in marks.bonuses or board.bonuses.items() if board[pair[0]] != HOLE
    )
    values = tuple(pair for pair in marks.cell_values if board[pair[0]] != HOLE)
    return board_of(board.tiles, Marks(bonuses, values, marks.letter_values))


def _tries(dice: Dice) -> int:
    return 1 + _CELLS_TO_TRY // (dice.shape[0] * dice.shape[1])


def _is_balanced(board: Board) -> bool:
    tiles = [tile for row in board.tiles for tile in row if tile != HOLE]
    vowels = sum(unicodedata.normalize("NFD", tile)[0] in _VOWELS for tile in tiles)
    least, most = _VOWEL_PERCENT
    return least * len(tiles) <= 100 * vowels <= most * len(tiles)
