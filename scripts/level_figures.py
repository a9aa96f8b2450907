"""Prints the table of the computer's levels that docs/game.md shows.

Usage: python scripts/level_figures.py
"""

from itertools import islice
from statistics import fmean

from boggle import Lexicon
from boggle.dice import resolve_dice
from boggle.game.computer import LEVELS
from boggle.game.deal import seeded_boards
from boggle.game.round import Round
from boggle.game.settings import Settings

BOARDS = 300
SEED = 1


def main() -> None:
    lexicon = Lexicon.default()
    print("| Size | Level | Words | Score | Letters a word | Common words |")
    print("|---|---|--:|--:|--:|--:|")
    for size in (4, 5):
        boards = list(islice(seeded_boards(resolve_dice(size=size), SEED), BOARDS))
        for level in LEVELS:
            results = [Round(board, lexicon, Settings(level=level)).finish() for board in boards]
            words = [listed.word for result in results for listed in result.computer]
            print(
                f"| {size}x{size} | `{level}` | {len(words) / BOARDS:.1f} "
                f"| {fmean(result.computer_score for result in results):.1f} "
                f"| {fmean(map(len, words)):.1f} "
                f"| {fmean(word in lexicon.common() for word in words):.0%} |"
            )


if __name__ == "__main__":
    main()
