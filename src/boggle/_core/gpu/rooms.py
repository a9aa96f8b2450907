"""How a group's local memory is shared out.

The less local memory a group takes, the more groups run at once. So boards start in the
smallest *room* that most of them fit, and only those that overflow it try a larger one.
"""

from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from boggle._core.gpu.runtime import Limits
from boggle._core.gpu.tables import MOST_MOVES

SLOT_BYTES: Final = 4
# The slots of each room's set, and its threads: a richer board has more paths to share out.
_SIZES: Final = ((1 << 10, 32), (1 << 12, 128), (1 << 14, 128))
_MOVES_A_SLOT: Final = 8  # English boards make about 4 for each word
_FORKS_A_THREAD: Final = 4  # with fewer, rich boards crowd the stack and leave threads idle


class Room(NamedTuple):
    """What a group has for its board. A board that needs more is left over."""

    threads: int
    stack_size: int
    set_size: int
    most_words: int
    most_moves: int


def mask_width(cell_count: int) -> int:
    return 32 if cell_count <= 32 else 64


def fork_bytes(cell_count: int) -> int:
    """Two masks, and a base that is padded to the size of one."""
    return 3 * mask_width(cell_count) // 8


def plan_rooms(limits: Limits, cell_count: int) -> list[Room]:
    """The rooms that fit a device, smallest first. There may be none."""
    affordable = limits.local_bytes // 3 // fork_bytes(cell_count)
    rooms = []
    for wanted_slots, wanted_threads in _SIZES:
        threads = min(max(limits.thread_multiple, wanted_threads), limits.most_threads)
        stack_size = max(min(cell_count + _FORKS_A_THREAD * threads, affordable), 2 * cell_count)
        free_slots = (limits.local_bytes - stack_size * fork_bytes(cell_count)) // SLOT_BYTES
        set_size = min(wanted_slots, free_slots)
        # Probes are short in a set that is a quarter empty, and a last turn must still find slots.
        most_words = min(set_size * 3 // 4, set_size - threads)
        most_moves = min(_MOVES_A_SLOT * wanted_slots, MOST_MOVES)
        if most_words > 0:
            rooms.append(Room(threads, stack_size, set_size, most_words, most_moves))
    return rooms


def rooms_for(rooms: list[Room], word_counts: NDArray[np.int64]) -> list[Room]:
    """`rooms`, from the first that holds three in four of some boards, or else the last alone."""
    usual = np.sort(word_counts)[len(word_counts) * 3 // 4] if len(word_counts) else 0
    return [room for room in rooms if room.most_words >= usual] or rooms[-1:]
