"""How a group's local memory is shared out, and how much work goes into one launch.

The less local memory a group takes, the more groups run at once. So boards try a small *room*
first, and only those that overflow it try a larger one.
"""

from typing import Final, NamedTuple

from boggle._core.gpu.runtime import Limits
from boggle._core.gpu.tables import MOST_MOVES

SLOT_BYTES: Final = 4
_SET_SIZES: Final = (1 << 10, 1 << 12, 1 << 14)
_MOVES_A_SLOT: Final = 8  # English boards make about 4 for each word
_LEAST_THREADS: Final = 32
_FORKS_A_THREAD: Final = 6  # with fewer, rich boards crowd the stack and leave threads idle
# The most that a launch can ask of a compute unit, whatever its boards. It keeps a launch short
# enough for Ctrl-C, and for the watchdog of a card that also drives a screen.
_MOVES_A_UNIT: Final = 1 << 21


class Room(NamedTuple):
    """What a group has for its board. A board that needs more is left over."""

    threads: int
    stack_size: int
    set_size: int
    most_words: int
    most_moves: int
    boards_a_launch: int


def mask_width(cell_count: int) -> int:
    return 32 if cell_count <= 32 else 64


def fork_bytes(cell_count: int) -> int:
    """Two masks, and a base that is padded to the size of one."""
    return 3 * mask_width(cell_count) // 8


def plan_rooms(limits: Limits, cell_count: int) -> list[Room]:
    """The rooms that fit a device, smallest first. There may be none."""
    threads = min(max(limits.thread_multiple, _LEAST_THREADS), limits.most_threads)
    affordable = limits.local_bytes // 3 // fork_bytes(cell_count)
    stack_size = max(min(cell_count + _FORKS_A_THREAD * threads, affordable), 2 * cell_count)
    free_slots = (limits.local_bytes - stack_size * fork_bytes(cell_count)) // SLOT_BYTES
    rooms = []
    for wanted in _SET_SIZES:
        set_size = min(wanted, free_slots)
        # Probes are short in a set that is a quarter empty, and a last turn must still find slots.
        most_words = min(set_size * 3 // 4, set_size - threads)
        most_moves = min(_MOVES_A_SLOT * wanted, MOST_MOVES)
        boards = limits.units * _MOVES_A_UNIT // most_moves
        if most_words > 0:
            rooms.append(Room(threads, stack_size, set_size, most_words, most_moves, boards))
    return rooms
