"""Feeds the kernels: cuts boards and runs into launches, and tries a larger room on overflow."""

from collections import deque
from collections.abc import Callable
from itertools import cycle
from typing import Any, Final, TypeAlias

import numpy as np
import pyopencl as cl
from numpy.typing import NDArray

from boggle._checks import Progress
from boggle._core.gpu.rooms import SLOT_BYTES, Room, fork_bytes, mask_width, plan_rooms
from boggle._core.gpu.runtime import Lane, Launch, Runtime, failures_of
from boggle._core.gpu.tables import LEFT_OVER, MOST_CELLS, Tables
from boggle._core.gpu.values import Annealing, OutgrownError, Trials
from boggle._core.query import Query

Report: TypeAlias = Callable[[Trials], None]

_TALLY_BYTES: Final = 16
_TRIAL: Final = np.dtype([("tally", np.int64, 2), ("grid", np.uint8, MOST_CELLS)])  # anneal.cl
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
        self, grids: NDArray[np.unsignedinteger[Any]]
    ) -> tuple[NDArray[np.int64], NDArray[np.intp]]:
        """A row for each grid, of its score and word count; and the rows that are left over."""
        if grids.size and grids.max() >= len(self._tables.takes_tile):
            raise ValueError(f"there is no tile number {grids.max()}")
        grids = grids.reshape(len(grids), self._tables.cell_count)
        table = np.full((len(grids), 2), LEFT_OVER, np.int64)
        rows = np.arange(len(grids))
        if not self._tables.takes_tile.all():
            rows = rows[self._tables.takes_tile[grids].all(axis=1)]
        with failures_of(self._runtime.device), self._runtime.lanes() as lanes:
            self._poll(0)  # the work may have been called off during the wait for the lanes
            for room in self._rooms:
                if len(rows) == len(grids):  # the usual case needs no gathering
                    self._tally_in(room, lanes, grids, table)
                else:
                    part = table[rows]
                    self._tally_in(room, lanes, grids[rows], part)
                    table[rows] = part
                rows = rows[(table[:, 0] == LEFT_OVER)[rows]]
        return table, np.flatnonzero(table[:, 0] == LEFT_OVER)

    def runs_at_once(self, faces: NDArray[np.uint8]) -> int:
        """How many runs of annealing keep the device busy: 0 if it cannot take these tiles."""
        if not self._rooms or not self._tables.takes_tile[faces].all():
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
    ) -> None:
        """The lanes take turns, so that one's copies overlap the other's kernel."""
        board_bytes = max(self._tables.cell_count, _TALLY_BYTES)
        size = min(room.boards_a_launch, self._runtime.limits.buffer_bytes // board_bytes)
        pending: deque[tuple[Lane, NDArray[np.int64]]] = deque()

        def collect() -> None:
            lane, rows = pending.popleft()
            rows[:] = lane.result().view(np.int64).reshape(rows.shape)
            self._poll(0)

        for first, lane in zip(range(0, len(grids), size), cycle(lanes)):
            if len(pending) == len(lanes):
                collect()
            batch, rows = grids[first : first + size], table[first : first + size]
            launch = self._launch("tally_boards", room, len(batch))
            lane.start(launch, batch.astype(np.uint8, copy=False), rows.nbytes)
            pending.append((lane, rows))
        while pending:
            collect()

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
        while done < annealing.steps and rooms:
            # Fewer runs make no more steps, as a run's steps come one after another.
            steps = rooms[0].boards_a_launch // (_RUNS_A_UNIT * limits.units)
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
            report(Trials(unreported["grid"][:, :cell_count], unreported["tally"]))
            results = lane.result().view(_TRIAL).copy()
            self._poll(0)
            if (results["tally"] == LEFT_OVER).any():  # so make the same steps again
                rooms.popleft()
                unreported = results[:0]
            else:
                unreported, kept, done = results[:-runs], results[-runs:], done + steps
        report(Trials(unreported["grid"][:, :cell_count], unreported["tally"]))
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
