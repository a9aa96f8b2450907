"""Designs the dice that a language.toml names but does not yet have, and prints them.

    python scripts/languages/design_dice.py CODE...

Seeds depend on released dice, so this is for new languages. docs/languages.md gives the method.
"""

import math
import sys
from collections import Counter

import numpy as np
from figures import dice_name, everyday_lexicon, word_counts
from folders import facts_of, spelling_of

from boggle import Lexicon
from boggle.dice import DICE_SETS

SEED = 1
FACES = 6
MOST_ALIKE = 2  # faces of one die
LEEWAY = 0.25  # by which a letter's faces may stray from its share of the everyday words
ROUNDS = 3
BOARDS = 20_000  # for each round
STRAYS = 0.1  # the share of their cells that show any face, so that the fit sees other dice too
MOVES = 20_000  # for each round


def face_shares(words: Lexicon, faces: list[str]) -> np.ndarray:
    """Each face's share of the letters of the words that are short enough to be met."""
    text = "".join(word for word in words if len(word) <= 8)
    counts = Counter(text.replace("qu", "q") if "qu" in faces else text)
    shares = np.array([counts[face[0]] for face in faces])
    return shares / shares.sum()


def first_dice(shares: np.ndarray, count: int, random: np.random.Generator) -> np.ndarray:
    """Dice, as rows of face numbers, with one of each face and the rest in proportion."""
    copies = np.ones(len(shares), int)
    while copies.sum() < count * FACES:
        copies[np.argmax(shares / (copies + 0.5))] += 1
    order = random.permutation(len(shares))
    return np.repeat(order, copies[order]).reshape(FACES, count).T.copy()


def fit(
    dice: np.ndarray, faces: list[str], words: Lexicon, random: np.random.Generator
) -> np.ndarray:
    """A matrix M such that n @ M @ n is the worth of a board that has n[f] of each face f.

    Worth is minus one over the root of the number of words: poor boards count most. Every board
    has as many cells, so the products of two counts can also stand for the simpler terms.
    """
    cells, side = len(dice), math.isqrt(len(dice))
    boards = dice[np.arange(cells), random.integers(FACES, size=(BOARDS, cells))]
    strays = random.choice(dice.ravel(), boards.shape)
    boards = np.where(random.random(boards.shape) < STRAYS, strays, boards)
    boards = random.permuted(boards, axis=1)
    found = word_counts(words, faces, boards.reshape(-1, side, side))
    worth = -((found / found.mean() + 0.1) ** -0.5)

    counts = (boards[:, :, None] == np.arange(len(faces))).sum(axis=1).astype(float)
    first, second = np.triu_indices(len(faces))
    products = counts[:, first] * counts[:, second]
    # The ridge holds at zero the terms for rare faces that were hardly seen together.
    square = products.T @ products + 30 * np.eye(len(first))
    matrix = np.zeros((len(faces), len(faces)))
    matrix[first, second] = np.linalg.solve(square, products.T @ (worth - worth.mean()))
    return (matrix + matrix.T) / 2


def expected_worth(chances: np.ndarray, matrix: np.ndarray) -> float:
    """The mean of n @ M @ n, where chances[d, f] is that of die d showing face f."""
    mean = chances.sum(axis=0)
    return mean @ matrix @ mean + mean @ matrix.diagonal() - np.vdot(chances @ matrix, chances)


def improved(
    dice: np.ndarray, matrix: np.ndarray, shares: np.ndarray, random: np.random.Generator
) -> np.ndarray:
    """Anneals the dice. A move changes a face, or trades two between dice."""
    dice = dice.copy()
    copies = (dice[:, :, None] == np.arange(len(shares))).sum(axis=1)
    fewest = np.maximum(1, np.floor(shares * dice.size * (1 - LEEWAY) + 0.5))
    most = np.maximum(1, np.floor(shares * dice.size * (1 + LEEWAY) + 0.5))
    worth = expected_worth(copies / FACES, matrix)
    places = random.integers(dice.size, size=(MOVES, 2)).tolist()
    allowances = random.exponential(size=MOVES) * np.geomspace(3e-3, 3e-5, MOVES) / len(dice)
    for move, (here, there) in enumerate(places):
        old, new, is_trade = dice.flat[here], dice.flat[there], move % 3 > 0
        changes = [(here, old, new), (there, new, old)][: 1 + is_trade]
        tried = copies.copy()
        for place, before, after in changes:
            tried[place // FACES, before] -= 1
            tried[place // FACES, after] += 1
        if tried.max() > MOST_ALIKE:
            continue
        if not is_trade and (tried[:, old].sum() < fewest[old] or tried[:, new].sum() > most[new]):
            continue
        if (tried_worth := expected_worth(tried / FACES, matrix)) > worth - allowances[move]:
            copies, worth = tried, tried_worth
            for place, _, after in changes:
                dice.flat[place] = after
    return dice


def design(code: str, words: Lexicon, side: int) -> list[str]:
    """Dice for a square board, with every letter of the language's Scrabble on some face."""
    facts = facts_of(code)
    tiles = " ".join(facts["scrabble"].values()).split()
    letters = [letter for letter in facts["alphabet"] if letter in tiles]
    faces = list(map(spelling_of(code).tile_for, letters))

    random = np.random.default_rng([SEED, side])
    shares = face_shares(words, faces)
    dice = first_dice(shares, side * side, random)
    for _ in range(ROUNDS):
        dice = improved(dice, fit(dice, faces, words, random), shares, random)
    return sorted("".join(letters[face] for face in sorted(die)) for die in dice)


if __name__ == "__main__":
    for code in sys.argv[1:]:
        facts, words = facts_of(code), everyday_lexicon(code)
        for side in 4, 5, 6:
            name = dice_name(facts, side)
            if name not in DICE_SETS and name not in facts.get("dice_sets", {}):
                dice = design(code, words, side)
                rows = [" ".join(dice[at : at + side]) for at in range(0, len(dice), side)]
                print(f'{name} = """', *rows, sep="\n    ", end='"""\n', flush=True)
