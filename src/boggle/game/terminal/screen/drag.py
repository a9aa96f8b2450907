"""How the mouse builds a path."""

from boggle.board import HOLE, Board, Cell


def extended(board: Board, path: list[Cell], cell: Cell) -> list[Cell] | None:
    """`path` once the mouse reaches `cell`; None if it cannot lead there.

    Going back to a cell of the path undoes all after it. A quick drag reports only some of the
    cells that it crosses, so a jump in a straight line takes in those between.
    """
    if cell in path:
        return path[: path.index(cell) + 1]
    if not path:
        return [cell]
    row, col = path[-1]
    down, across = cell[0] - row, cell[1] - col
    steps = max(abs(down), abs(across))
    if down % steps or across % steps:
        return None
    crossed = [(row + n * down // steps, col + n * across // steps) for n in range(1, steps + 1)]
    is_free = all(each not in path and board[each] != HOLE for each in crossed)
    return path + crossed if is_free else None
