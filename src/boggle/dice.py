"""Dice sets, and rolling them.

A seed's boards are promised for ever, so nothing here uses a library's generator. Every random
number is an output of SplitMix64, which is a pure function of a state and a counter:

    seed -> key -> the state of roll k -> one 64-bit draw for each die

The low half of a die's draw picks its face. The high half is its place in the shuffle: the dice
fill the cells in the order of those halves, and any that are left over stay in the box.
"""

import math
import os
import reprlib
import secrets
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any, Final, TypeAlias, final

import numpy as np
from numpy.typing import NDArray

from boggle._checks import whole_number
from boggle._core.matching import Matching
from boggle._text.phrases import note
from boggle._text.spelling import USUAL_SPELLING, Spelling
from boggle._text.tiles import HOLE
from boggle.board import Board, board_from_codes, coded_tiles, resolve_shape
from boggle.errors import BoggleError
from boggle.formats.boards.dice import DiceSource, own_faces
from boggle.formats.boards.outline import holes_of
from boggle.language import ENGLISH, Language, languages
from boggle.lexicon import Lexicon, language_of, resolve_lexicon, tile_counts

Size: TypeAlias = int | tuple[int, int]

# A letter is a face. As on a board, q is the Qu face and a full stop a block. Commas split the
# faces of a die that has longer ones.
DICE_SETS: Final[Mapping[str, str]] = {
    "new": """
        aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy
        distty eeghnw eeinsu ehrtvw eiosst elrtty himnqu hlnnrz""",
    "classic": """
        aaciot abilty abjmoq acdemp acelrs adenvz ahmors biforx
        denosw dknotu eefhiy egintv egkluy ehinps elpstu gilruw""",
    "big": """
        aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjkqxz ccenst ceiilt ceilpt ceipst
        ddhnot dhhlor dhlnor dhlnor eiiitt emottt ensssu fiprsy gorrvw iprrry nootuw ooottu""",
    "super-big": """
        aaafrs aaeeee aaeeoo aafirs abdeio adennn aeeeem aeegmu aegmnn aeilmn aeinou afirsy
        an,er,he,in,qu,th bbjkxz ccenst cddlnn ceiitt ceipst cfgnuy ddhnot dhhlor dhhnow dhlnor
        ehilrs eiilst eilpst eio... emottt ensssu gorrvw hirstv hoprst iprsyy jkqwxz nootuw
        ooottu""",
    "french": """
        aaeiot abilrt abjmoq acdemp acelrs adenvz afiorx aimors
        denost eefhis egintv eglnuy ehinrs eilruw eknotu elpstu""",
    "italian": """
        aaeiot aboomq abilrt acelrs acdemp acfior adenvz aimors
        cenotu denost eefhis eglnou egintv ehinrs eiloru elpstu""",
    "dutch": """
        otesdn ezavdn zeonkt bdjomq afkrix egrulw madepc uyegnj
        romasi hesirn inegvt ioaawe btlnai crshae enutpl ieesfh""",
}
_SETS_WITH_PLAIN_Q: Final = ("french", "dutch")
_USUAL_SHAPE: Final = (4, 4)

_WEIGHTED_FACES: Final = 10_000  # of the one die that stands for a language's letter frequencies
_DRAWS_AT_ONCE: Final = 1 << 14  # small enough for the arithmetic to stay in the cache

_GAMMA: Final = np.uint64(0x9E3779B97F4A7C15)
_LOW_HALF: Final = np.uint64(0xFFFFFFFF)
_HALF: Final = np.uint64(32)


@final
class Dice:
    """Dice, and the shape of the board that they fill. The set is repeated if it is too small."""

    def __init__(self, faces: Sequence[Sequence[str]], shape: tuple[int, int]) -> None:
        self.faces: Final = tuple(tuple(die) for die in faces)
        self.shape: Final = shape
        self.tile_set, codes = coded_tiles(self.faces)  # which the codes of `roll` index
        self.face_codes = np.array(
            [codes[face] for die in self.faces for face in die], np.min_scalar_type(len(codes) - 1)
        )
        counts = np.array([len(die) for die in self.faces], np.uint64)
        self.copies: Final = math.ceil(math.prod(shape) / len(self.faces))
        self.face_counts = np.tile(counts, self.copies)
        self.first_faces = np.tile(np.cumsum(counts) - counts, self.copies)

    def roll(self, seed: int, start: int = 0, count: int = 1) -> NDArray[np.unsignedinteger[Any]]:
        """Rolls `start` to `start + count` of `seed`: codes into `tile_set`, (count, rows, cols).

        A roll depends on its seed and its number alone, so any range can be had in any order.
        """
        key = seed_key(whole_number("seed", seed, 0))
        start = whole_number("start", start, 0, 1 << 62)
        cells = math.prod(self.shape)
        boards = np.empty((whole_number("count", count, 0), cells), self.face_codes.dtype)
        dice = np.arange(len(self.face_counts), dtype=np.uint64)
        step = max(1, _DRAWS_AT_ONCE // len(dice))
        for done in range(0, count, step):
            numbers = np.arange(start + done, start + min(done + step, count), dtype=np.uint64)
            draws = splitmix64(splitmix64(key, numbers)[:, None], dice)
            faces = ((draws & _LOW_HALF) * self.face_counts >> _HALF) + self.first_faces
            # The face rides in the low half, so one sort shuffles, and ties cannot fall two ways.
            shuffled = np.sort(draws & ~_LOW_HALF | faces)[:, :cells]
            boards[done : done + step] = self.face_codes.take((shuffled & _LOW_HALF).view(np.int64))
        boards[:, list(holes_of(self.shape))] = self.tile_set.index(HOLE)
        return boards.reshape(count, *self.shape)

    def board(self, seed: int, number: int = 0) -> Board:
        """One roll of `seed`, as a Board."""
        return board_from_codes(self.roll(seed, number)[0], self.tile_set)

    def matching(self) -> Matching:
        """These dice in their box, to be given tiles by their codes."""
        counts = [len(die) for die in self.faces]
        return Matching(self.face_codes.astype(np.uint32), counts, self.copies, len(self.tile_set))


def resolve_dice(
    dice: DiceSource | Dice | None = None,
    size: Size | None = None,
    *,
    lexicon: Lexicon | None = None,
    spelling: Spelling = USUAL_SPELLING,
) -> Dice:
    """The Dice meant by a `dice` and a `size` argument. Either implies the other.

    Without `dice` they are those of the lexicon's language, or else follow its letters.
    """
    shape = resolve_shape(size)
    if isinstance(dice, Dice):
        return Dice(dice.faces, shape) if shape else dice
    is_usual = dice is None
    if dice is None:
        language = ENGLISH if lexicon is None else language_of(lexicon)
        dice = language.dice_for(shape or _USUAL_SHAPE)
    if dice is None:
        return frequency_dice(tile_counts(resolve_lexicon(lexicon)), shape, spelling)
    is_file = False
    if isinstance(dice, str) and (listed := _listed_set(dice, spelling, is_usual)):
        faces = listed
    elif isinstance(dice, str) and dice != "-" and not os.path.exists(dice):  # noqa: PTH110
        raise BoggleError(
            f"there is no dice set or file called {reprlib.repr(dice)}: "
            f"choose {', '.join(set_names())}, or a file with one die a line"
        )
    else:
        faces = own_faces(dice, spelling)
        is_file = isinstance(dice, str | os.PathLike)
    side = math.isqrt(len(faces))
    shape = shape or ((side, side) if 1 < side * side == len(faces) else _USUAL_SHAPE)
    if is_file and len(faces) > math.prod(shape):
        note(
            f"{len(faces):,} dice are pooled for {math.prod(shape):,} cells, so each board draws "
            "from all of them: if they are several sets, give each its own file"
        )
    return Dice(faces, shape)


def frequency_dice(
    counts: Mapping[str, int], size: Size | None = None, spelling: Spelling = USUAL_SPELLING
) -> Dice:
    """Dice that show each letter about as often as it was counted."""
    letters = {
        letter: count
        for letter, count in sorted(counts.items())
        if count and unicodedata.category(letter[0]).startswith("L")
    }
    total = sum(letters.values())
    faces = [
        spelling.tile_for(letter)
        for letter, count in letters.items()
        for _ in range(max(1, count * _WEIGHTED_FACES // total))
    ]
    return Dice([faces], resolve_shape(size) or _USUAL_SHAPE)


def fresh_seed() -> int:
    """A seed for when the user gives none."""
    return secrets.randbits(64)


def resolve_seed(seed: int | None) -> int:
    """The seed that a public function was given, or a fresh one for None."""
    return fresh_seed() if seed is None else whole_number("seed", seed, 0)


def splitmix64(state: NDArray[np.uint64], counter: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """Output number `counter`, from 0, of the SplitMix64 that starts at `state`."""
    mixed = state + (counter + np.uint64(1)) * _GAMMA
    for shift, multiplier in (30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB):
        mixed ^= mixed >> np.uint64(shift)
        mixed *= np.uint64(multiplier)
    mixed ^= mixed >> np.uint64(31)
    return mixed


def seed_key(seed: int) -> NDArray[np.uint64]:
    """A seed of any size, folded into one word, lowest 64 bits first."""
    key = zero = np.zeros(1, np.uint64)
    for shift in range(0, seed.bit_length() or 1, 64):
        key = splitmix64(key ^ np.uint64(seed >> shift & (1 << 64) - 1), zero)
    return key


def set_names() -> list[str]:
    return [*DICE_SETS, *(name for each in languages() for name in each.facts.get("dice_sets", ()))]


def language_of_set(name: str) -> Language | None:
    """The language whose dice a user means by `name`, if any.

    A file called "german" was theirs before that was the name of a set, and so it stays.
    """
    is_file = name.lower() not in DICE_SETS and os.path.exists(name)  # noqa: PTH110
    return None if is_file else _roller_of(name)


def _roller_of(name: str) -> Language | None:
    return next((each for each in languages() if name.lower() in each.facts["dice"].values()), None)


def _listed_set(name: str, spelling: Spelling, is_usual: bool) -> list[Sequence[str]] | None:
    if name.lower() in DICE_SETS:
        text, has_plain_q = DICE_SETS[name.lower()], name.lower() in _SETS_WITH_PLAIN_Q
    elif language := _roller_of(name) if is_usual else language_of_set(name):
        text, has_plain_q = language.facts["dice_sets"][name.lower()], language.spelling.plain_q
    else:
        return None
    spelling = spelling.with_plain_q(has_plain_q)
    dice = (die.split(",") if "," in die else die for die in text.split())
    return [[spelling.tile_for(spelling.folded(face)) for face in die] for die in dice]
