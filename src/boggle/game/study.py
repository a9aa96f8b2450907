"""The words most worth learning: those on the most boards that a player has never found."""

import math
from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import suppress
from itertools import islice
from typing import Final

from boggle._core.values import SearchOptions
from boggle._streaming.board_lines import LineReading, parse_board_lines
from boggle._text.tiles import is_special
from boggle.batch import Chunk, Group
from boggle.dice import Dice
from boggle.game.answer_key import AnswerKey
from boggle.game.history import store
from boggle.game.history.database import HistoryError
from boggle.game.result import Lesson, WordToLearn
from boggle.lexicon import Lexicon, language_of, true_spellings
from boggle.rules import Rules
from boggle.word_counts import WordCounter

_SAMPLE_CELLS: Final = 640_000  # 40,000 boards of 4x4, so a share of 5% is right to a tenth of 1%
_COST_OF_SPECIAL_TILES: Final = 50
_MOST_STEPS: Final = 1_000_000  # a board that needs more is passed over
_TOLD_AFTER_A_ROUND: Final = 3
_LEAST_SHARE_TO_TELL: Final = 0.005  # a rarer word may never come again


def words_to_learn(
    lexicon: Lexicon, dice: Dice, min_length: int, past: store.Experience, top: int
) -> list[WordToLearn]:
    """The best `top` words for a player with this `past`. None is a hidden word."""
    shares, hidden = _shares(lexicon, dice, min_length), language_of(lexicon).hidden_words
    words = list(islice((w for w in shares if w not in past.found and w not in hidden), top))
    misses = _times_on_boards(words, past)
    return [WordToLearn(w, true_spellings(lexicon, w), shares[w], misses[w]) for w in words]


def lesson_of(key: AnswerKey, found: Collection[str], dice: Dice, language: str) -> Lesson:
    """For a round that the history does not have yet. Its words are all that is searched for."""
    past = store.Experience()
    with suppress(HistoryError):  # saving the round will warn
        past = store.load_experience(language)
    words = key.goal_words.union(key.language.without_hidden(found)) - past.found
    shares, misses = _shares(Lexicon(words), dice, 1), _times_on_boards(words, past)

    def listed(best: Iterable[str], missed_now: int) -> tuple[WordToLearn, ...]:
        return tuple(
            WordToLearn(w, key.true_spellings(w), shares.get(w, 0.0), misses[w] + missed_now)
            for w in islice(best, _TOLD_AFTER_A_ROUND)
        )

    return Lesson(
        listed((w for w in shares if w not in found and shares[w] >= _LEAST_SHARE_TO_TELL), 1),
        listed((word for word, _ in misses.most_common() if word in found), 0),
    )


def _shares(lexicon: Lexicon, dice: Dice, min_length: int) -> dict[str, float]:
    """The share of boards that have each word, the greatest first. The sample never changes."""
    cost = _COST_OF_SPECIAL_TILES if any(map(is_special, dice.tile_set)) else 1
    count = math.ceil(_SAMPLE_CELLS / cost / math.prod(dice.shape))
    counts = _counts(lexicon, min_length, [Group(dice.roll(0, 0, count), dice.tile_set)])
    return {word: boards / count for word, boards in counts.items()}


def _times_on_boards(words: Iterable[str], past: store.Experience) -> Counter[str]:
    """In how many past rounds each word was there to be found."""
    lexicon, times = Lexicon(words), Counter[str]()
    for min_length, boards in past.boards.items():
        lines = "".join(f"{board}\n" for board in boards)
        times.update(_counts(lexicon, min_length, parse_board_lines(lines, LineReading()).chunk))
    return times


def _counts(lexicon: Lexicon, min_length: int, chunk: Chunk) -> dict[str, int]:
    """As `count_words`, for boards that are already encoded."""
    rules = Rules({1: 1}, min_length=min_length)
    counter = WordCounter(lexicon, rules, SearchOptions(max_steps=_MOST_STEPS))
    counter.add(counter.task(lexicon, chunk, None))
    return counter.counts()
