from boggle._checks import Progress

MAX_SIDE: int

def count_shapes(
    longest: int, progress: Progress | None = None
) -> dict[tuple[int, int, int], int]: ...
def count_from_cell(rows: int, cols: int, row: int, col: int, longest: int) -> list[int]: ...
