"""An OpenCL device in use: its limits, its built kernels, its copies of tries, and its queues.

A process opens each device once, and its threads share it.
"""

import threading
import time
import warnings
import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from importlib.resources import files
from queue import SimpleQueue
from typing import Any, Final, NamedTuple, cast

import numpy as np
import pyopencl as cl
from numpy.typing import NDArray

from boggle._core.gpu.devices import Device
from boggle._core.gpu.pace import Pace
from boggle._core.gpu.tables import DEFINES
from boggle._core.values import CPU
from boggle.errors import BoggleError, option

SOURCES: Final = ("tally.cl", "anneal.cl")
_CELLS_TYPES: Final = {32: "uint", 64: "ulong"}  # by width: GPUs work in 32 bits
_BUFFER_BYTES: Final = 1 << 22
_THREADS_AT_ONCE: Final = 2  # one fills the gaps that the other leaves
_LOCAL_SLACK: Final = 256  # bytes, for a driver's alignment of the arrays in local memory

_opened: dict[str, "Runtime"] = {}  # by label
_opening = threading.Lock()


class Limits(NamedTuple):
    """What a device allows, of all that a launch takes."""

    units: int  # compute units
    most_threads: int  # in a group
    thread_multiple: int  # the size of group that wastes none of the hardware
    local_bytes: int  # for a group's stack and set
    buffer_bytes: int  # for what goes in, and again for what comes out
    trie_bytes: int  # for the nodes


class Launch(NamedTuple):
    """One run of a kernel. Its arguments are `before`, the input, the output, and `after`."""

    kernel: cl.Kernel
    groups: int
    threads: int
    before: Sequence[Any]
    after: Sequence[Any] = ()


class Lane:
    """A queue with its own buffers, for one launch at a time. While it copies, another computes."""

    def __init__(self, context: cl.Context, size: int, enqueuing: threading.Lock) -> None:
        self._queue, self._enqueuing = cl.CommandQueue(context), enqueuing
        self._input = cl.Buffer(context, cl.mem_flags.READ_ONLY, size)
        self._output = cl.Buffer(context, cl.mem_flags.WRITE_ONLY, size)
        # Drivers copy in the background only from and to memory that they have allocated.
        self._pinned = cl.Buffer(context, cl.mem_flags.ALLOC_HOST_PTR, 2 * size)
        access, byte = cast("Any", cl.map_flags.READ | cl.map_flags.WRITE), np.dtype(np.uint8)
        mapped, _ = cl.enqueue_map_buffer(self._queue, self._pinned, access, 0, (2, size), byte)
        self._outbox, self._inbox = mapped
        self._events: list[cl.Event] = []
        self._result: NDArray[np.uint8] = self._inbox[:0]
        self._started = 0.0

    def start(self, launch: Launch, data: NDArray[Any], result_bytes: int) -> None:
        sent, self._result = self._outbox[: data.nbytes], self._inbox[:result_bytes]
        sent.view(data.dtype).reshape(data.shape)[...] = data
        queue, size = self._queue, (launch.groups * launch.threads,)
        self._started = time.perf_counter()
        self._events = [cl.enqueue_copy(queue, self._input, sent, is_blocking=False)]
        with self._enqueuing:  # a kernel holds one set of arguments, until it is enqueued
            launch.kernel.set_args(*launch.before, self._input, self._output, *launch.after)
            ran = cl.enqueue_nd_range_kernel(queue, launch.kernel, size, (launch.threads,))
        self._events += ran, cl.enqueue_copy(queue, self._result, self._output, is_blocking=False)
        queue.flush()

    def result(self) -> NDArray[np.uint8]:
        """Wait for the output, which is good until the next start."""
        # Each event is asked, as a copy can succeed after a kernel that failed.
        while self._events:
            self._events.pop(0).wait()
        return self._result

    def seconds(self) -> float:
        """Since the last start: once the result is in, the most that the launch can have taken."""
        return time.perf_counter() - self._started


class Runtime:
    def __init__(self, device: Device) -> None:
        self.device = device
        self._context = cl.Context([device.handle])
        self.kernels = {
            (kernel.function_name, width): kernel
            for width, cells_type in _CELLS_TYPES.items()
            for kernel in self._built(cells_type).all_kernels()
        }
        self.limits = _limits(device.handle, self.kernels.values())
        self.pace = Pace()  # of tallying
        self.constant = lru_cache(maxsize=32)(self._upload)  # a buffer for each small table
        self._tries: dict[int, list[cl.Buffer]] = {}  # by the id of their lexicon
        self._lock = threading.Lock()
        self._idle: SimpleQueue[list[Lane]] = SimpleQueue()
        for _ in range(_THREADS_AT_ONCE):
            size = self.limits.buffer_bytes
            self._idle.put([Lane(self._context, size, self._lock) for _ in range(2)])

    def trie(self, lexicon: object, arrays: Callable[[], Iterable[bytes]]) -> list[cl.Buffer]:
        """The device's copy of a lexicon's trie, which is made once and lives as long as that."""
        with self._lock:
            if id(lexicon) not in self._tries:
                self._tries[id(lexicon)] = [*map(self._upload, arrays())]
                weakref.finalize(lexicon, self._tries.pop, id(lexicon))
            return self._tries[id(lexicon)]

    @contextmanager
    def lanes(self) -> Iterator[list[Lane]]:
        """Two lanes, for this thread alone."""
        lanes = self._idle.get()
        try:
            yield lanes
        finally:
            try:
                for lane in lanes:  # after Ctrl-C, they may still be at work
                    with suppress(cl.Error):
                        lane.result()
            finally:
                self._idle.put(lanes)

    def _upload(self, data: bytes) -> cl.Buffer:
        flags = cl.mem_flags.READ_ONLY | cl.mem_flags.COPY_HOST_PTR
        return cl.Buffer(self._context, flags, hostbuf=data)

    def _built(self, cells_type: str) -> cl.Program:
        source = "".join(files(__package__).joinpath(name).read_text("utf-8") for name in SOURCES)
        defines = [f"-D{name}={value}" for name, value in {**DEFINES, "Cells": cells_type}.items()]
        program = cl.Program(self._context, source)
        try:
            with warnings.catch_warnings(action="ignore", category=cl.CompilerWarning):
                program.build(["-cl-std=CL1.2", *defines])
        except cl.Error as error:
            log = str(error).splitlines()
            cause = next((line.strip() for line in log if "error:" in line.lower()), log[0])
            raise BoggleError(
                f"the kernel does not build for {self.device} ({cause}): "
                "update its driver, or use " + option("device", CPU)
            ) from None
        return program


def open_runtime(device: Device) -> Runtime:
    with _opening, failures_of(device):
        if device.label not in _opened:
            _opened[device.label] = Runtime(device)
        return _opened[device.label]


@contextmanager
def failures_of(device: Device) -> Iterator[None]:
    """Tell a driver's error in one line. The next call will open the device afresh."""
    try:
        yield
    except cl.Error as error:
        _opened.pop(device.label, None)
        cause = str(error).partition("\n")[0]
        raise BoggleError(
            f"the device {device} failed ({cause}): try again, or use " + option("device", CPU)
        ) from None


def _limits(handle: cl.Device, kernels: Iterable[cl.Kernel]) -> Limits:
    """Ask before any argument is set, as a kernel then counts those in its local memory."""
    info = cl.kernel_work_group_info
    questions = info.WORK_GROUP_SIZE, info.PREFERRED_WORK_GROUP_SIZE_MULTIPLE, info.LOCAL_MEM_SIZE
    sizes, multiples, local_bytes = zip(
        *([kernel.get_work_group_info(each, handle) for each in questions] for kernel in kernels),
        strict=True,
    )
    most_bytes = min(handle.max_mem_alloc_size, handle.global_mem_size // 4)
    return Limits(
        units=handle.max_compute_units,
        most_threads=min(*sizes, handle.max_work_item_sizes[0]),
        thread_multiple=max(multiples),
        local_bytes=handle.local_mem_size - max(local_bytes) - _LOCAL_SLACK,
        buffer_bytes=min(_BUFFER_BYTES, most_bytes // 16),
        trie_bytes=most_bytes,
    )
