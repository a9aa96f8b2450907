"""The terms that a party's host chooses, and the rounds that are dealt on them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Final

from boggle._checks import whole_number
from boggle._text.spelling import Spelling
from boggle.board import Board
from boggle.dice import resolve_dice
from boggle.errors import LimitError
from boggle.game import dealing
from boggle.game.computer import Computer
from boggle.game.round import Round
from boggle.game.settings import MOST_SECONDS, Settings
from boggle.game.single_game import opponent
from boggle.game.timer import Clock
from boggle.lexicon import Lexicon
from boggle.rules import Rules, resolve_rules, spelling_under

LONGEST_SIDE: Final = 8  # a tile of a longer row is too small for a finger
MOST_STEPS: Final = 20_000_000  # of one solve


@dataclass(frozen=True)
class Terms:
    """What the host may change between rounds."""

    size: tuple[int, int] = (4, 4)
    seconds: int = 120
    rules: str = "standard"
    cancel_shared: bool = True

    def __post_init__(self) -> None:
        check_size(*self.size)
        whole_number("seconds", self.seconds, 0, MOST_SECONDS)
        resolve_rules(self.rules)


@dataclass(frozen=True)
class HouseRules:
    """What holds for the whole party."""

    lexicon: Lexicon
    dice: str | None = None
    seed: int | None = None
    min_length: int | None = None
    fold_accents: bool = False
    family: bool = False

    def rules(self, name: str) -> Rules:
        return resolve_rules(name, self.min_length)


class Dealer:
    """Deals one round at a time. With a seed, the nth round is on that seed's nth board."""

    def __init__(self, house: HouseRules, clock: Clock) -> None:
        self._house = house
        self._clock = clock
        self._dealt = 0
        self._terms: Terms | None = None  # those of `_boards`
        self._boards: Iterator[Board] = iter(())

    def deal(self, terms: Terms, levels: Sequence[str]) -> Round:
        """A round that waits for its start, with a computer at each of `levels`."""
        settings = Settings(
            self._house.rules(terms.rules),
            seconds=terms.seconds,
            cancel_shared=terms.cancel_shared,
            fold_accents=self._house.fold_accents,
            max_steps=MOST_STEPS,
        )
        if terms != self._terms:
            self._boards = self._boards_on(terms, settings)
        self._terms = None  # an iterator that raises is spent
        board = next(self._boards)
        self._terms, self._dealt = terms, self._dealt + 1
        # A computer's luck goes by its name: the first is the opponent of `boggle play`.
        computers = [
            replace(opponent(level, settings), name=Computer.name + (f" {at}" if at else ""))
            for at, level in enumerate(levels)
        ]
        return Round(board, self._house.lexicon, settings, computers=computers, clock=self._clock)

    def _boards_on(self, terms: Terms, settings: Settings) -> Iterator[Board]:
        house = self._house
        dice = resolve_dice(
            house.dice,
            terms.size,
            lexicon=house.lexicon,
            spelling=spelling_under(settings.rules, Spelling(house.fold_accents)),
        )
        boards = dealing.boards(dice, house.lexicon, settings, seed=house.seed, family=house.family)
        return boards if house.seed is None else islice(boards, self._dealt, None)


def check_size(rows: int, cols: int) -> None:
    if not (1 <= rows <= LONGEST_SIDE and 1 <= cols <= LONGEST_SIDE):
        raise LimitError(f"a board in the browser has 1 to {LONGEST_SIDE} rows and columns")
