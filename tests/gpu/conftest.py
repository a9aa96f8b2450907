import pytest
from opencl import opencl_device

from boggle._core.gpu.pace import Pace
from boggle._core.scorer import open_device


@pytest.fixture
def runtime():
    """The device "opencl", open and not yet timed. What a test does to its `limits` is undone."""
    opencl_device()
    runtime = open_device("opencl")
    runtime.pace = Pace()
    limits = runtime.limits
    yield runtime
    runtime.limits = limits


@pytest.fixture
def launches(runtime, monkeypatch):
    """A list of every launch that the test makes."""
    from boggle._core.gpu.runtime import Lane

    made, start = [], Lane.start

    def start_and_record(lane, launch, *arguments):
        made.append(launch)
        start(lane, launch, *arguments)

    monkeypatch.setattr(Lane, "start", start_and_record)
    return made
