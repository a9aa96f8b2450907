"""Which boards the game deals: one for the first round, and one for every next."""

import unicodedata
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import count, islice
from typing import Final

from boggle._checks import Progress
from boggle._text.spelling import Spelling
from boggle.board import HOLE, Board
from boggle.dice import Dice, fresh_seed, resolve_dice
from boggle.errors import BoggleError
from boggle.formats.boards.dice import DiceSource
from boggle.game.bonuses import with_bonuses
from boggle.game.computer import Computer
from boggle.game.round import Round
from boggle.game.settings import Settings, resolve_settings, solve_under
from boggle.generate.rolling.boards import boards_of_density, family_boards
from boggle.language import Language
from boggle.lexicon import Lexicon, language_of, resolve_lexicon
from boggle.rules import spelling_under

ENOUGH_WORDS: Final = 40
# Some dice and word lists never give a good board, so the search for one must end.
_CELLS_TO_TRY: Final = 8_000

# These choose the daily board, so they are promised for ever, as the seeds are.
_VOWELS: Final = frozenset("aeiou" + "æøœı" + "αεηιουω" + "аеиоуыэюяєі")
_VOWEL_PERCENT: Final = (30, 45)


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
    spelling = spelling_under(settings.rules, Spelling(settings.fold_accents))
    rolled = resolve_dice(dice, size, lexicon=lexicon, spelling=spelling)
    board = next(boards(rolled, lexicon, settings, seed=seed, daily=daily, family=family))
    round_ = Round(board, lexicon, settings, computers=computers)
    round_.start()
    return round_


def boards(
    dice: Dice,
    lexicon: Lexicon,
    settings: Settings,
    *,
    seed: int | None = None,
    daily: date | None = None,
    density: str | None = None,
    family: bool = False,
    progress: Progress | None = None,
) -> Iterator[Board]:
    """The boards of one sitting, without end. `progress` hears of a slow search for the first."""
    language = language_of(lexicon) if family else None
    if daily:
        rolled = daily_boards(dice, daily, language)
    elif density:
        rolled = _boards_of_density(dice, lexicon, settings, density, seed, family, progress)
    elif seed is not None:
        rolled = seeded_boards(dice, seed, language)
    else:
        rolled = playable_boards(dice, lexicon, settings, language)
    return (with_bonuses(board, settings.rules) for board in rolled)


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


def playable_boards(
    dice: Dice, lexicon: Lexicon, settings: Settings, family: Language | None = None
) -> Iterator[Board]:
    """Fresh rolls with enough words; failing that, the richest of many."""
    rolls = seeded_boards(dice, fresh_seed(), family)
    while True:
        word_counts = {}
        for board in islice(rolls, _tries(dice)):
            word_counts[board] = len(
                language_of(lexicon).without_hidden(solve_under(settings, board, lexicon).words)
            )
            if word_counts[board] >= ENOUGH_WORDS:
                break
        yield max(word_counts, key=word_counts.__getitem__)


def _boards_of_density(
    dice: Dice,
    lexicon: Lexicon,
    settings: Settings,
    density: str,
    seed: int | None,
    family: bool,
    progress: Progress | None,
) -> Iterator[Board]:
    def report(share: float) -> None:
        if progress:
            progress(share)

    rolled = boards_of_density(dice, lexicon, settings.rules, density, seed, report, family=family)
    yield next(rolled)
    progress = None  # the game has the screen now
    yield from rolled


def _tries(dice: Dice) -> int:
    return 1 + _CELLS_TO_TRY // (dice.shape[0] * dice.shape[1])


def _is_balanced(board: Board) -> bool:
    tiles = [tile for row in board.tiles for tile in row if tile != HOLE]
    vowels = sum(unicodedata.normalize("NFD", tile)[0] in _VOWELS for tile in tiles)
    least, most = _VOWEL_PERCENT
    return least * len(tiles) <= 100 * vowels <= most * len(tiles)
