"""The plain forms of a proof's parts: slow, and short enough to be evidently right.

Here a class is a list of tiles for each cell, row by row.
"""

from collections.abc import Sequence
from itertools import product
from typing import TypeAlias

from boggle import reference
from boggle._text.letters import normalize, word_length
from boggle.board import Board
from boggle.generate.proof.classes import Shape, neighbours
from boggle.generate.search.best import RankedBoard
from boggle.lexicon import Lexicon
from boggle.rules import Rules

Term: TypeAlias = tuple[tuple[tuple[int, str], ...], str]  # (cell, tile) pairs, and their word


def every_board(
    tiles: Sequence[Sequence[str]], shape: Shape, lexicon: Lexicon, rules: Rules
) -> list[RankedBoard]:
    """Each board of a class, solved."""
    boards = []
    for cells in product(*tiles):
        board = Board([cells[at : at + shape[1]] for at in range(0, len(cells), shape[1])])
        solution = reference.solve(board, lexicon, rules=rules)
        boards.append(RankedBoard(board, solution.score, len(solution.words)))
    return boards


def bound(
    tiles: Sequence[Sequence[str]],
    shape: Shape,
    lexicon: Lexicon,
    rules: Rules,
    order: Sequence[int],
) -> int:
    """The bound of a class's tree, in which the cells come in `order`."""

    def of_branch(terms: list[Term], cells: Sequence[int]) -> int:
        if not terms or not cells:
            return sum(rules.points(word_length(word)) for _, word in terms)
        cell, *rest = cells
        under: dict[str | None, list[Term]] = {tile: [] for tile in (None, *tiles[cell])}
        for pairs, word in terms:
            under[dict(pairs).get(cell)].append((pairs, word))
        best = max(of_branch(under[tile], rest) for tile in tiles[cell])
        return of_branch(under[None], rest) + best

    return of_branch(list(_terms(tiles, shape, lexicon)), order)


def _terms(tiles: Sequence[Sequence[str]], shape: Shape, lexicon: Lexicon) -> set[Term]:
    touching = neighbours(shape)
    terms = set()

    def extend(word: str, rest: str, path: dict[int, str], cells: Sequence[int]) -> None:
        if not rest:
            terms.add((tuple(sorted(path.items())), word))
        for cell in cells:
            for tile in tiles[cell]:
                if cell not in path and rest.startswith(tile):
                    extend(word, rest.removeprefix(tile), path | {cell: tile}, touching[cell])

    for word in lexicon:
        extend(word, normalize(word), {}, range(len(tiles)))
    return terms
