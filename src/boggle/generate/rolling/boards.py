"""The public functions that roll boards."""

import reprlib
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from boggle._checks import Progress, whole_number
from boggle._parallel.workers import Workers, resolve_workers
from boggle._text.phrases import note
from boggle._text.spelling import Spelling
from boggle.batch import Group
from boggle.board import STANDARD_TILES, Board, board_from_codes
from boggle.dice import Dice, Size, resolve_dice, resolve_seed
from boggle.errors import BoggleError, LimitError
from boggle.formats.boards.dice import DiceSource
from boggle.formats.boards.outline import read_outline
from boggle.generate.draws import Draws
from boggle.generate.rolling.constraints import Constraints, Range, density_range
from boggle.generate.rolling.family import Avoidance
from boggle.generate.rolling.methods import rolled_grids
from boggle.generate.rolling.roller import Roller
from boggle.generate.rolling.themes import Theme, ThemeDealer
from boggle.language import Language
from boggle.lexicon import Lexicon, language_of, resolve_lexicon, stated_language
from boggle.rules import Rules, resolve_rules, spelling_under
from boggle.solution import tidy_word

_TRIES_FOR_A_NEW_BOARD = 20
_TRIES_FOR_NO_STRAYS = 5  # some cannot be helped: "cats" brings "cat"


class Order(NamedTuple):
    """All that is asked of the boards."""

    dice: Dice
    constraints: Constraints
    lexicon: Lexicon  # the words that the constraints count
    theme: Theme = Theme()
    avoidance: Avoidance = Avoidance()

    def completed(self, density: str | None, progress: Progress | None = None) -> "Order":
        """This order, with the theme's words counted too, and with the range of any `density`."""
        lexicon, constraints = self.lexicon.edited(add=self.theme.words), self.constraints
        if density is not None:
            if constraints.words != Range():
                raise BoggleError(
                    "a density is itself a range for the words: give one or the other"
                )
            words = density_range(density, self.dice, lexicon, constraints.rules, progress)
            constraints = constraints._replace(words=words)
        return self._replace(constraints=constraints, lexicon=lexicon)


def roll_boards(
    count: int = 1,
    lexicon: Lexicon | None = None,
    *,
    size: Size | None = None,
    dice: DiceSource | None = None,
    seed: int | None = None,
    rules: Rules | str = "standard",
    min_length: int | None = None,
    min_words: int | None = None,
    max_words: int | None = None,
    min_score: int | None = None,
    max_score: int | None = None,
    density: str | None = None,
    common: bool = False,
    contains: str | Iterable[str] = (),
    theme: Iterable[str] = (),
    per_board: int | None = None,
    family: bool = False,
    trust_theme: bool = False,
    avoid: str | Iterable[str] = (),
    shape: str | None = None,
    use_all_tiles: bool = False,
    plain_q: bool = False,
    workers: int | None = None,
) -> list[Board]:
    """`count` boards from the dice that meet every constraint given.

    `dice` is the name of a set, a file, or a list such as ["aaeegn", "abbjoo"]. The same `seed`
    and constraints give the same boards, whatever the count and the workers. A `shape` such as
    ".x./xxx/.x." is a size with holes, and takes the place of `size`.

    `density` is "low", "medium" or "high": a range of word counts that suits the dice and words.
    `contains` is a word or several to lay on each board. `use_all_tiles` wants every tile in some
    word. With `common`, only everyday words count. Raises LimitError if no such board is found.

    The words of `theme` are laid too, and count even if the lexicon lacks them: all on each board,
    or `per_board` of them in turn. On a `family` board no hidden word can be traced; `trust_theme`
    lets those pass that a board's own laid words spell. No word of `avoid` can be traced.
    """
    count = whole_number("count", count, 0)
    lexicon = resolve_lexicon(lexicon)
    spelling = spelling_under(rules, stated_language(lexicon).spelling.with_plain_q(plain_q))
    size = size if shape is None else read_outline(shape)
    chosen = resolve_dice(dice, size, lexicon=lexicon, spelling=spelling)
    fixed, shared_out = _words("contains", contains, lexicon), _words("theme", theme, lexicon)
    laid = Theme.checked(fixed, shared_out, per_board)
    counted = lexicon.common() if common else lexicon
    constraints = Constraints(
        resolve_rules(rules, min_length),
        Range.checked("words", min_words, max_words),
        Range.checked("score", min_score, max_score),
        bool(use_all_tiles),
    )
    avoidance = Avoidance.asked_for(lexicon, family, trust_theme, _words("avoid", avoid, lexicon))
    order = Order(chosen, constraints, counted, laid, avoidance).completed(density)
    with closing(rolled_groups(order, seed, count, resolve_workers(workers))) as groups:
        return list(boards_in(groups))


def rolled_groups(
    order: Order, seed: int | None, count: int, workers: Workers, progress: Progress | None = None
) -> Generator[Group, None, None]:
    """`count` boards to order, some at a time. Words that cannot be laid are refused at once."""
    dice, constraints, lexicon, theme, avoidance = order
    avoidance.check(theme.fixed + theme.words)
    avoided = avoidance.for_drafts(theme.fixed + theme.words)

    def groups(
        roller: Roller, seed: int | None, count: int, forbidden: Lexicon | None = None
    ) -> Generator[Group, None, None]:
        blocks = rolled_grids(
            roller, constraints, lexicon, seed, count, workers, progress, forbidden
        )
        with closing(blocks):
            yield from (Group(grids, roller.tile_set) for grids in blocks)

    if theme.words:
        seed = resolve_seed(seed)
        return _themed_groups(
            ThemeDealer(theme, dice, avoided, seed), avoidance, groups, seed, count
        )
    roller = Roller(dice, theme.fixed, avoided)
    roller.note_lacking_faces()
    return groups(roller, seed, count, avoidance.for_board(theme.fixed))


def _themed_groups(
    dealer: ThemeDealer,
    avoidance: Avoidance,
    groups: Callable[[Roller, int, int], Iterable[Group]],
    seed: int,
    count: int,
) -> Generator[Group, None, None]:
    """Each board is a search of its own, for its own words."""

    def new_board(roller: Roller, draws: Draws, seen: set[Board]) -> Group:
        for tries in range(_TRIES_FOR_A_NEW_BOARD):
            [group] = groups(roller, draws.below(1 << 63), 1)
            [board] = boards_in([group])
            is_exact = tries >= _TRIES_FOR_NO_STRAYS or not dealer.strays(board)
            if is_exact and board not in seen:
                break
        seen.add(board)
        return group

    drafts, boards = set[Board](), set[Board]()
    for number in range(count):
        roller = dealer.next_roller()
        group = new_board(roller, dealer.draws, drafts)
        forbidden = avoidance.for_board(roller.words)
        if forbidden and not roller.are_clean(group.grids, forbidden).all():
            draws = Draws(seed, number + 1)  # not the dealer's, on which later boards depend
            group = new_board(roller.avoiding(forbidden, draws), draws, boards)
        boards.update(boards_in([group]))
        yield group
    dealer.note_uneven_use()
    if len(boards) < count:
        note(f"only {len(boards):,} of the boards differ, as the words leave so little room")


def boards_in(groups: Iterable[Group]) -> Iterator[Board]:
    return (board_from_codes(grid, group.tile_set) for group in groups for grid in group.grids)


def roll_array(
    count: int,
    *,
    size: Size | None = None,
    dice: DiceSource | None = None,
    seed: int | None = None,
    plain_q: bool = False,
) -> NDArray[np.uint8]:
    """The boards of `roll_boards` without constraints, as the array that `score_boards` takes."""
    chosen = resolve_dice(dice, size, spelling=Spelling(plain_q=plain_q))
    if chosen.tile_set is not STANDARD_TILES:
        raise BoggleError(
            f"the face {chosen.tile_set[-1]!r} has no code, as only a to z, Qu and holes do: "
            "use roll_boards, or other dice such as 'big'"
        )
    count = whole_number("count", count, 0, 1 << 40)
    try:
        return chosen.roll(resolve_seed(seed), 0, count)
    except MemoryError:
        raise LimitError(f"{count:,} boards do not fit in memory: roll fewer at a time") from None


def boards_of_density(
    dice: Dice,
    lexicon: Lexicon,
    rules: Rules,
    density: str,
    seed: int | None,
    progress: Progress | None = None,
    *,
    family: bool = False,
) -> Iterator[Board]:
    """The boards that `roll_boards` gives for a density, without end."""
    avoidance = Avoidance(language_of(lexicon).for_families if family else None)
    order = Order(dice, Constraints(rules), lexicon, avoidance=avoidance)
    order = order.completed(density, progress)
    return boards_in(rolled_groups(order, seed, sys.maxsize, Workers(), progress))


def family_boards(dice: Dice, seed: int, language: Language) -> Iterator[Board]:
    """The boards that `roll_boards` gives with `family` alone, without end."""
    # No constraint counts words, so any rules and lexicon will do.
    constraints = Constraints(resolve_rules("standard"))
    order = Order(dice, constraints, Lexicon([]), avoidance=Avoidance(language))
    return boards_in(rolled_groups(order, seed, sys.maxsize, Workers()))


def _words(name: str, words: str | Iterable[str], lexicon: Lexicon) -> list[str]:
    if not isinstance(words, Iterable):
        raise BoggleError(f"{name} must be a word or a list of them, not {reprlib.repr(words)}")
    listed = [words] if isinstance(words, str) else list(words)
    has_rule = stated_language(lexicon).has_true_spellings
    return [tidy_word(word, lexicon) for word in listed] if has_rule else listed
