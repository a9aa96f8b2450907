"""Counts chains by making every one."""

Cell = tuple[int, int]


def count_chains(rows: int, cols: int, length: int) -> int:
    """The number of chains of `length` cells on a board of `rows` by `cols`."""
    return sum(
        count_completions(rows, cols, length, [(row, col)])
        for row in range(rows)
        for col in range(cols)
    )


def count_completions(rows: int, cols: int, length: int, chain: list[Cell]) -> int:
    """The number of chains of `length` cells that begin with `chain`."""
    if len(chain) == length:
        return 1
    last_row, last_col = chain[-1]
    return sum(
        count_completions(rows, cols, length, [*chain, (row, col)])
        for row in (last_row - 1, last_row, last_row + 1)
        for col in (last_col - 1, last_col, last_col + 1)
        if 0 <= row < rows and 0 <= col < cols and (row, col) not in chain
    )
