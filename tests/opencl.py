"""The OpenCL device that the tests run on: a GPU if there is one, or else any, such as PoCL."""

import os

import pytest

from boggle import BoggleError
from boggle._core.gpu.devices import find_device


def opencl_device():
    """Skips the test where there is none, except in CI."""
    try:
        return find_device("opencl")
    except BoggleError as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(str(error))
