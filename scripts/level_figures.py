"""Prints the tables of the computer's levels that docs/game.md shows.

Usage: python scripts/level_figures.py
"""

import random
from collections import Counter
from functools import cache
from itertools import islice
from statistics import fmean

from boggle import Board, Lexicon, solve
from boggle.dice import resolve_dice
from boggle.game import Computer, Round
from boggle.game.computer import LEVELS, adapted_pace, even_pace
from boggle.game.dealer import ENOUGH_WORDS, seeded_boards
from boggle.game.round import key_of

BOARDS = 300
SEED = 1
EVERYDAY = Lexicon.default().common()
# Each simulated player's chance to see an everyday word of three letters. They share no code with
# the computer: they see each word on its own, and so have no pace.
PLAYERS = {"weak": 0.15, "middling": 0.4, "strong": 0.9}


def level_row(size: int, level: str, boards: list[Board]) -> str:
    standings = [Round(board, computers=[Computer(level)]).finish().players[0] for board in boards]
    words = [listed for standing in standings for listed in standing.words]
    by_richness = sorted(standings, key=lambda standing: standing.progress.goal_word_count)
    poor, rich = by_richness[: BOARDS // 5], by_richness[-BOARDS // 5 :]
    counts = (f"{fmean(len(each.words) for each in some):.1f}" for some in (standings, poor, rich))
    return (
        f"| {size}x{size} | `{level}` | {' | '.join(counts)} "
        f"| {fmean(standing.score for standing in standings):.1f} "
        f"| {fmean(len(listed.word) for listed in words):.1f} "
        f"| {fmean(listed.common for listed in words):.0%} |"
    )


@cache
def eases_on(board: Board) -> dict[str, float]:
    """How easy each word is to see, beside an everyday one of three letters."""
    return {w: 0.7 ** (len(w) - 3) * (1 if w in EVERYDAY else 0.1) for w in solve(board).words}


def simulate(skill: float, level: str, boards: list[Board]) -> tuple[float, Counter[str]]:
    """One player's rounds in turn: the words that they find in a round, and the outcomes."""
    chance = random.Random(SEED)
    even_paces, word_counts, outcomes = [], [], Counter[str]()
    for board in boards:
        pace = adapted_pace(even_paces) if level == "adaptive" else None
        round_ = Round(board, computers=[Computer(level, pace=pace)])
        round_.start()
        you, form = round_.player(), chance.uniform(0.7, 1.1)
        for word, ease in eases_on(board).items():
            if chance.random() < skill * form * ease:
                you.enter(word)
        winners = [standing.name for standing in round_.finish().winners]
        outcomes["draw" if len(winners) > 1 else "win" if you.name in winners else "loss"] += 1
        word_counts.append(len(you.found))
        if you.points and level == "adaptive":
            even_paces.append(even_pace(key_of(round_), you.points))
    return fmean(word_counts), outcomes


def player_row(name: str, boards: list[Board]) -> str:
    fields = []
    for level in "easy", "medium", "hard", "adaptive":
        word_count, outcomes = simulate(PLAYERS[name], level, boards)
        fields.append(f"{outcomes['win'] / BOARDS:.0%} / {outcomes['loss'] / BOARDS:.0%}")
    return f"| {name} | {word_count:.1f} | {' | '.join(fields)} |"


def main() -> None:
    def boards_of(size: int) -> list[Board]:
        rolls = seeded_boards(resolve_dice(size=size), SEED)
        return list(islice((b for b in rolls if len(solve(b).words) >= ENOUGH_WORDS), BOARDS))

    boards = {size: boards_of(size) for size in (4, 5)}
    print("| Size | Level | Words | Poor boards | Rich boards | Score | Letters a word | Common |")
    print("|---|---|--:|--:|--:|--:|--:|--:|")
    for size, some in boards.items():
        for level in LEVELS[:-1]:
            print(level_row(size, level, some))
    print("\n| Player | Words | `easy` | `medium` | `hard` | `adaptive` |")
    print("|---|--:|--:|--:|--:|--:|")
    for name in PLAYERS:
        print(player_row(name, boards[4]))


if __name__ == "__main__":
    main()
