"""The names of devices, and the OpenCL devices that they stand for."""

import ctypes
import os
import re
import reprlib
from contextlib import suppress
from typing import TYPE_CHECKING, Final, NamedTuple

from boggle._core.values import CPU
from boggle.errors import BoggleError, option

if TYPE_CHECKING:
    import pyopencl as cl

_NVIDIA_DRIVER: Final = "libnvidia-opencl.so.1"

_first_process: int | None = None  # the id of the one that started the drivers


class Device(NamedTuple):
    """An OpenCL device."""

    label: str  # opencl:N
    kind: str  # gpu, cpu or other
    name: str
    platform: str
    units: int  # compute units
    memory_bytes: int
    handle: "cl.Device"

    def __str__(self) -> str:
        return f"{self.label} ({self.name})"


def checked_device(device: str) -> str:
    """The `device` argument of a public function, in its plain form."""
    name = device.strip().lower() if isinstance(device, str) else ""
    if not re.fullmatch(r"cpu|gpu|opencl(:[0-9]{1,9})?", name):
        raise BoggleError(
            f"there is no device called {reprlib.repr(device)}: choose cpu, gpu, opencl or opencl:N"
        )
    return name


def list_devices() -> list[Device]:
    """Every OpenCL device of this machine. Raises if there is none."""
    _refuse_forked_process()
    # pyopencl's caches fail where their folder is unusable, and stall on a stale lock.
    os.environ.setdefault("PYOPENCL_NO_CACHE", "1")
    try:
        import pyopencl as cl  # optional, and slow to import
    except ImportError as error:
        if error.name != "pyopencl":
            raise BoggleError(f"pyopencl does not load ({error}): install it again") from None
        raise BoggleError(
            "OpenCL devices need pyopencl: install boggle with its extra, "
            'as in pip install ".[gpu]"'
        ) from None

    devices: list[Device] = []
    kinds = {"cpu": cl.device_type.CPU, "gpu": cl.device_type.GPU}
    platforms = []
    with suppress(cl.Error):  # which is how OpenCL says that there is none
        platforms = cl.get_platforms()
    for platform in platforms:
        with suppress(cl.Error):  # a driver without its card must not hide the others
            for handle in platform.get_devices():
                kind = next((kind for kind, bit in kinds.items() if handle.type & bit), "other")
                names = f"opencl:{len(devices)}", kind, handle.name.strip(), platform.name
                size = handle.max_compute_units, handle.global_mem_size
                devices.append(Device(*names, *size, handle))
    if not devices:
        raise BoggleError(f"no OpenCL driver has a device here: {_driver_advice()}")
    return devices


def find_device(name: str) -> Device:
    """The device meant by a checked name other than "cpu"."""
    devices = list_devices()
    gpus = [device for device in devices if device.kind == "gpu"]
    if name == "opencl":
        return (gpus or devices)[0]
    if name == "gpu":
        if gpus:
            return gpus[0]
        raise BoggleError(
            f"OpenCL finds no GPU, only {', '.join(map(str, devices))}: "
            f"{_driver_advice()}, or use " + option("device", CPU)
        )
    number = int(name.removeprefix("opencl:"))
    if number >= len(devices):
        raise BoggleError(f"there is no device {name}: choose {' or '.join(map(str, devices))}")
    return devices[number]


def _driver_advice() -> str:
    """NVIDIA's containers have its driver, but not the file that tells OpenCL of it."""
    try:
        ctypes.CDLL(_NVIDIA_DRIVER)
    except OSError:
        return "install your card's driver, from its maker"
    return (
        "NVIDIA's driver is installed, so see that this machine has its card, and that "
        f"/etc/OpenCL/vendors/nvidia.icd holds the line {_NVIDIA_DRIVER}"
    )


def _refuse_forked_process() -> None:
    """A driver's threads do not survive a fork, so the child would wait on them for ever."""
    global _first_process
    _first_process = _first_process or os.getpid()
    if _first_process != os.getpid():
        raise BoggleError(
            "OpenCL cannot work in a fork of a process that has used it: "
            "start the workers with multiprocessing's 'spawn' method"
        )
