"""Which boards make good puzzles, for an author who does not say."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Final

from boggle._text.phrases import note
from boggle.board import HOLE, Board
from boggle.errors import LimitError
from boggle.generate.rolling.boards import Order
from boggle.generate.rolling.constraints import Range
from boggle.lexicon import Lexicon, language_of

# These choose a seed's puzzles, which are promised for ever.
_USUAL_TILES: Final = 16
_USUAL_WORDS: Final = 30, 70
_GROWTH: Final = 1.75  # the words of a board go by about this power of its tiles
_LONG_WORD: Final = 7


def pleasant_boards(
    order: Order, goal: Lexicon, roll: Callable[[Order], Iterator[Board]]
) -> Iterator[Board]:
    """The boards that `roll` gives for `order`, and that are a pleasure where it leaves the choice.

    Such a board has a fair number of the words of `goal`, one of them long, and every tile in one.
    If none can be found, the order's own boards take over from that place on. So more puzzles never
    change the earlier ones.
    """
    if not order.constraints.words == order.constraints.score == Range():
        yield from roll(order)
        return
    made = 0
    try:
        for board in roll(_pleasant(order, goal)):
            made += 1
            yield board
    except LimitError:
        others = islice(roll(order), made, None)
        yield next(others)  # which raises again, if the order itself is at fault
        note(
            f"from puzzle {made + 1:,} on, no board was found with a fair number of everyday "
            "words, a long one and every tile in use, so the boards are as the dice fell"
        )
        yield from others


def _pleasant(order: Order, goal: Lexicon) -> Order:
    tiles = sum(tile != HOLE for row in order.dice.board(0).tiles for tile in row)
    words = Range(*(round(usual * (tiles / _USUAL_TILES) ** _GROWTH) for usual in _USUAL_WORDS))
    constraints = order.constraints._replace(
        words=words, use_all_tiles=True, long_word=min(_LONG_WORD, tiles * 2 // 3 + 1)
    )
    counted = goal.edited(add=order.theme.words, exclude=language_of(goal).hidden_words)
    return order._replace(constraints=constraints, lexicon=counted)
