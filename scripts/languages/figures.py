"""Prints the tables of docs/languages.md, or the everyday words of rolled boards, for reading.

python scripts/languages/figures.py [--read SEED] CODE...
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from folders import EVERYDAY_LEVELS, facts_of, spelling_of, words_of

from boggle import Lexicon, solve
from boggle._core.scorer import Scorer
from boggle._core.trie import Trie
from boggle.board import coded_tiles
from boggle.dice import DICE_SETS, Dice
from boggle.formats.words.reader import ReadOptions, read_word_list
from boggle.rules import RULES

TANGLET = Path("/usr/share/tanglet/gamedata")
BOARDS = 10_000
BOARDS_FOR_VARIETY = 1_000
BOARDS_TO_READ = 20


def everyday_lexicon(code: str) -> Lexicon:
    facts, packed = facts_of(code), words_of(code)
    spell = spelling_of(code).on_tiles
    words = "".join(chunk for level in EVERYDAY_LEVELS for chunk in packed.chunks(spell, level))
    if "installed" not in facts:
        return Lexicon(words.split())
    path = next(path for path in facts["installed"]["paths"] if Path(path).exists())
    options = ReadOptions(skip_proper_nouns=True, affixes=True)
    installed = Trie(list(map(spell, read_word_list(path, options, lambda share: None))))
    return Lexicon(word for word in words.split() if installed.index(word) >= 0)


def word_counts(words: Lexicon, faces: Sequence[str], boards: np.ndarray) -> np.ndarray:
    """How many words each board has. Its cells are indexes into `faces`."""
    tile_set, codes = coded_tiles([faces])
    grids = np.array([codes[face] for face in faces], np.uint8)[boards]
    return Scorer(words, RULES["standard"], tile_set, boards.shape[1:]).tally(grids)[0][:, 1]


def dice_name(facts: dict, side: int) -> str:
    return facts["dice"].get(f"{side}x{side}", facts["dice"]["other"])


def own_dice(code: str, side: int) -> Dice:
    facts = facts_of(code)
    listed = {**DICE_SETS, **facts.get("dice_sets", {})}[dice_name(facts, side)]
    tile_for = spelling_of(code).tile_for
    return Dice([list(map(tile_for, die)) for die in listed.split()], (side, side))


def tanglet_dice(code: str, side: int) -> list[Dice]:
    """Its sets for the language. It has none for 6x6, which therefore draws from those for 5x5."""
    spell = spelling_of(code).on_tiles
    sets = []
    for path in sorted(TANGLET.glob(f"{code}*/dice")):
        dice = [spell(die).split(",") for die in path.read_text("utf-8").split()]
        sets.append(Dice(dice[:16] if side == 4 else dice[16:], (side, side)))
    return sets


def figures(words: Lexicon, dice: Dice) -> tuple[int, int, int, float]:
    """The 10th percentile, the median, the different words, and the share of the ten commonest."""
    counts = word_counts(words, dice.tile_set, dice.roll(0, count=BOARDS))
    boards = (dice.board(0, number) for number in range(BOARDS_FOR_VARIETY))
    seen = Counter(word for board in boards for word in solve(board, words).words)
    commonest = sum(count for _, count in seen.most_common(10)) / seen.total()
    return int(np.percentile(counts, 10)), int(np.median(counts)), len(seen), commonest


def print_figures(code: str, words: Lexicon) -> None:
    print(f"{code}: {len(words):,} everyday words")
    for side in 4, 5, 6:
        rivals = [figures(words, dice) for dice in tanglet_dice(code, side)]
        both = [figures(words, own_dice(code, side)), *sorted(rivals)[-1:]]
        cells = (
            " / ".join(format(each[column], form) for each in both)
            for column, form in enumerate([",", ",", ",", ".1%"])
        )
        print(f"| `{code}` | {side}x{side} |", " | ".join(cells), "|")


def print_words_to_read(code: str, words: Lexicon, seed: int) -> None:
    dice = own_dice(code, 4)
    boards = (dice.board(seed, number) for number in range(BOARDS_TO_READ))
    seen = Counter(word for board in boards for word in solve(board, words).words)
    print(f"{code}: {seen.total():,} words")
    print(*(word + f"×{count}" * (count > 1) for word, count in sorted(seen.items())))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="+")
    parser.add_argument("--read", type=int, metavar="SEED")
    arguments = parser.parse_args()
    for code in arguments.codes:
        if arguments.read is None:
            print_figures(code, everyday_lexicon(code))
        else:
            print_words_to_read(code, everyday_lexicon(code), arguments.read)
