"""The names of devices, and `boggle devices`."""

import ctypes
import json
import sys
from types import SimpleNamespace

import pytest
from opencl import opencl_device

from boggle import BoggleError
from boggle._core.gpu.devices import checked_device, find_device


@pytest.fixture
def machine(monkeypatch):
    """Pretends to have some platforms, each a list of the types of its devices, or None."""
    opencl_device()
    import pyopencl as cl

    def platform(types):
        def get_devices():
            if types is None:
                raise cl.LogicError("clGetDeviceIDs failed: DEVICE_NOT_FOUND")
            sizes = {"max_compute_units": 20, "global_mem_size": 8 << 30}
            return [
                SimpleNamespace(type=getattr(cl.device_type, each), name=f"A {each} ", **sizes)
                for each in types
            ]

        return SimpleNamespace(name="Maker", get_devices=get_devices)

    return lambda *all_types: monkeypatch.setattr(
        cl, "get_platforms", lambda: [*map(platform, all_types)]
    )


def test_the_real_devices_are_listed(cli):
    device = opencl_device()
    assert f"{device.label}  {device.kind}  {device.name} (" in cli("devices").stdout


def test_devices_are_numbered_across_platforms(cli, machine):
    machine(["CPU"], None, ["ACCELERATOR", "GPU", "GPU"])
    status, stdout, stderr = cli("devices")
    assert (status, stderr) == (0, "")
    assert stdout.splitlines()[1:3] == [
        "opencl:1  other  A ACCELERATOR (Maker; 20 compute units, 8.0 GiB)",
        "opencl:2  gpu  A GPU (Maker; 20 compute units, 8.0 GiB)",
    ]
    assert json.loads(cli("devices", "--format", "json").stdout)["devices"][3] == {
        "device": "opencl:3",
        "kind": "gpu",
        "name": "A GPU",
        "platform": "Maker",
        "compute_units": 20,
        "memory_bytes": 8 << 30,
    }
    found = [find_device(name).label for name in ("gpu", "opencl", "opencl:0", "opencl:3")]
    assert found == ["opencl:2", "opencl:2", "opencl:0", "opencl:3"]


def test_a_cpu_is_no_gpu(cli, machine):
    machine(["CPU"])
    assert "none of these is a GPU" in cli("devices").stderr
    assert find_device("opencl").label == "opencl:0"
    with pytest.raises(BoggleError, match=r"no GPU, only opencl:0 \(A CPU\)"):
        find_device("gpu")
    with pytest.raises(BoggleError, match=r"no device opencl:1: choose opencl:0 \(A CPU\)"):
        find_device("opencl:1")


def test_a_driver_without_a_device(cli, machine):
    machine(None)
    status, stdout, stderr = cli("devices")
    assert (status, stdout) == (2, "")
    assert stderr.startswith("error: no OpenCL driver has a device here")


@pytest.mark.parametrize("devices", [None, ["CPU"]])
@pytest.mark.parametrize("has_driver", [False, True])
def test_a_container_with_nvidias_driver_is_told_of_the_missing_file(
    machine, monkeypatch, devices, has_driver
):
    def load(name):
        if not (has_driver and "nvidia" in name):
            raise OSError(name)

    machine(devices)
    monkeypatch.setattr(ctypes, "CDLL", load)
    with pytest.raises(BoggleError, match=r"vendors/nvidia\.icd" if has_driver else "install your"):
        find_device("gpu")


def test_without_the_extra(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyopencl", None)
    status, stdout, stderr = cli("devices")
    assert (status, stdout, stderr.count("\n")) == (2, "", 1)
    assert 'pip install ".[gpu]"' in stderr


def test_a_name_may_be_in_any_case():
    assert [*map(checked_device, ["CPU", " gpu", "OpenCL:12"])] == ["cpu", "gpu", "opencl:12"]


@pytest.mark.parametrize("name", ["", "cuda", "gpu:0", "opencl:", "opencl:-1", "opencl:٣", 0, None])
def test_bad_names(name):
    with pytest.raises(BoggleError, match="choose cpu, gpu, opencl or opencl:N"):
        checked_device(name)
