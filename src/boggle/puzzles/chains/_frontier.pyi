from boggle._checks import Progress

MAX_WIDTH: int
MAX_LENGTH: int

def count_chains(
    rows: int,
    width: int,
    shortest: int,
    longest: int,
    memory: int,
    progress: Progress | None = None,
) -> dict[int, int]: ...
