"""Feeds the kernels: cuts boards and runs into launches, and tries a larger room on overflow."""

from collections import deque
from collections.abc import Callable
from itertools import cycle
from typing import Any, Final, TypeAlias

import numpy as np
import pyopencl as cl
from numpy.typing import NDArray

from boggle._checks import Progress
from boggle._core.gpu.pace import Pace
from boggle._core.gpu.rooms import SLOT_BYTES, Room, fork_bytes, mask_width, plan_rooms, rooms_for
from boggle._core.gpu.runtime import Lane, Launch, Runtime, failures_of
from boggle._core.gpu.tables import MOST_CELLS, Tables
from boggle._core.gpu.tallies import LEFT_OVER, TALLY, read_tallies
from boggle._core.gpu.values import Annealing, OutgrownError, Trials
from boggle._core.query import Query

Report: TypeAlias = Callable[[Trials], None]

_TRIAL: Final = np.dtype([("tally", TALLY), ("grid", np.uint8, MOST_CELLS)])  # as in anneal.cl
_RUNS_A_UNIT: Final = 16  # about as many groups as a unit's local memory holds


class DeviceKernel:
    """The kernels of a device, set up for a query that suits it.

    `poll` is called after each launch.
    """

    def __init__(
        self, runtime: Runtime, lexicon: object, query: Query, poll: Progress | None
    ) -> None:
        self.name, tables = str(runtime.device), Tables(query)
        self._runtime, self._lexicon, self._tables = runtime, lexicon, tables
        self._poll = poll or (lambda share: None)
        fits = tables.node_bytes <= runtime.limits.trie_bytes
        self._rooms = plan_rooms(runtime.limits, tables.cell_count) if fits else []
        self._annealing_rooms = deque(self._rooms)  # the runs only get richer, so never go back

    def tally(
        self, grids: NDArray[np.unsignedinteger[Any]], sample_words: NDArray[np.int64]
    ) -> tuple[NDArray[np.int64], NDArray[np.intp]]:
        """A row for each grid, of its score and word count; and the rows that are left over.

        `sample_words` are the word counts of some of the grids, which tell the room to start in.
        """
        if grids.itemsize > 1:
            grids = np.minimum(grids, 255).astype(np.uint8)  # no tile is taken by that code
        grids = grids.reshape(len(grids), self._tables.cell_count)
        table = np.empty((len(grids), 2), np.int64)
        rooms = rooms_for(self._rooms, sample_words)
        if not rooms:
            return table, np.arange(len(grids))
        with failures_of(self._runtime.device), self._runtime.lanes() as lanes:
            self._poll(0)  # the work may have been called off during the wait for the lanes
            rows = self._tally_in(rooms[0], lanes, grids, table)
            for room in rooms[1:]:
                part = np.empty((len(rows), 2), np.int64)
                left_over = self._tally_in(room, lanes, grids[rows], part)
                table[rows], rows = part, rows[left_over]
        return table, rows

    def runs_at_once(self, faces: NDArray[np.uint8]) -> int:
        """How many runs of annealing keep the device busy: 0 if it cannot take these tiles."""
        if not self._rooms or not self._tables.takes_tiles(faces.tobytes()):
            return 0
        limits = self._runtime.limits
        return min(_RUNS_A_UNIT * limits.units, limits.buffer_bytes // (2 * _TRIAL.itemsize))

    def anneal(self, boards: NDArray[np.uint8], annealing: Annealing, report: Report) -> None:
        """Make a run from each row of `boards`, and leave there the last board that it kept.

        Reports every board that is tried. Raises OutgrownError at one that overflows every room.
        """
        width = self.runs_at_once(np.append(annealing.faces, boards))
        if not width:
            raise OutgrownError
        with failures_of(self._runtime.device), self._runtime.lanes() as lanes:
            for first in range(0, len(boards), width):
                self._anneal(lanes[0], boards[first : first + width], first, annealing, report)

    def _tally_in(
        self, room: Room, lanes: list[Lane], grids: NDArray[Any], table: NDArray[np.int64]
    ) -> NDArray[np.intp]:
        """Returns the rows that overflow the room. One lane copies while the other computes."""
        pace, board_bytes = self._runtime.pace, max(self._tables.cell_count, TALLY.itemsize)
        most_boards = self._runtime.limits.buffer_bytes // board_bytes
        pending: deque[tuple[Lane, slice]] = deque()
        left_over = [np.empty(0, np.intp)]

        def collect() -> None:
            lane, span = pending.popleft()
            rows, moves = read_tallies(lane.result(), table[span])
            pace.record(moves, lane.seconds())
            left_over.append(span.start + rows)
            self._poll(0)

        first, turns = 0, cycle(lanes)
        while first < len(grids):
            if len(pending) == len(lanes):
                collect()
            count = min(pace.fitting(room.most_moves), most_boards, len(grids) - first)
            lane, span = next(turns), slice(first, first + count)
            launch = self._launch("tally_boards", room, count)
            lane.start(launch, grids[span], count * TALLY.itemsize)
            pending.append((lane, span))
            first += count
        while pending:
            collect()
        return np.concatenate(left_over)

    def _anneal(
        self,
        lane: Lane,
        boards: NDArray[np.uint8],
        first_run: int,
        annealing: Annealing,
        report: Report,
    ) -> None:
        """The trials of each launch are reported while the next one is at work."""
        runs, cell_count = boards.shape
        limits, rooms = self._runtime.limits, self._annealing_rooms
        most_steps = limits.buffer_bytes // (runs * _TRIAL.itemsize) - 1
        kept = np.zeros(runs, _TRIAL)
        kept["grid"][:, :cell_count] = boards
        faces = self._runtime.constant(annealing.faces.tobytes())
        cooling = (annealing.hot - annealing.cold) / annealing.steps
        done, unreported = 0, kept[:0]
        pace = Pace()  # of these runs alone, which may be too few to fill the device
        while done < annealing.steps and rooms:
            steps = pace.fitting(runs * rooms[0].most_moves)
            steps = min(steps, most_steps, annealing.steps - done)
            arguments = (
                faces,
                *map(np.uint32, (len(annealing.faces), annealing.by_words)),
                np.uint64(annealing.seed),
                *map(np.uint32, (first_run, done, steps)),
                *map(np.float32, (annealing.hot, cooling)),
            )
            launch = self._launch("anneal", rooms[0], runs)._replace(after=arguments)
            lane.start(launch, kept, (steps + 1) * kept.nbytes)
            report(_trials(unreported, cell_count))
            results = lane.result().view(_TRIAL).copy()
            pace.record(int(results["tally"]["moves"][:-runs].sum()), lane.seconds())
            self._poll(0)
            if (results["tally"]["score"] == LEFT_OVER).any():  # so make the same steps again
                rooms.popleft()
                unreported = results[:0]
            else:
                unreported, kept, done = results[:-runs], results[-runs:], done + steps
        report(_trials(unreported, cell_count))
        if done < annealing.steps:
            raise OutgrownError
        boards[:] = kept["grid"][:, :cell_count]

    def _launch(self, name: str, room: Room, groups: int) -> Launch:
        runtime, tables = self._runtime, self._tables
        sizes = room.stack_size, room.set_size, room.most_words, room.most_moves
        search_parameters = (
            *runtime.trie(self._lexicon, tables.trie_arrays),
            runtime.constant(tables.terms),
            cl.LocalMemory(room.stack_size * fork_bytes(tables.cell_count)),
            cl.LocalMemory(room.set_size * SLOT_BYTES),
            *map(np.uint32, sizes),
        )
        kernel = runtime.kernels[name, mask_width(tables.cell_count)]
        return Launch(kernel, groups, room.threads, search_parameters)


def _trials(records: NDArray[np.void], cell_count: int) -> Trials:
    tallies = np.column_stack([records["tally"]["score"], records["tally"]["word_count"]])
    return Trials(records["grid"][:, :cell_count], tallies)
