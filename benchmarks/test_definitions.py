"""One look-up, as a whole process, in the largest part of the definitions."""

import sys
from pathlib import Path

import pytest
from measures import run_quietly, seconds

DEFINE = [Path(sys.executable).with_name("boggle"), "define", "contested"]
IMPORT_NUMPY = [sys.executable, "-c", "import numpy"]


@pytest.mark.benchmark(group="a whole process")
def test_define(benchmark, figure):
    numpy_times = []
    benchmark.pedantic(  # in turns, so that both meet the same noise
        run_quietly,
        (DEFINE,),
        setup=lambda: numpy_times.append(seconds(run_quietly, IMPORT_NUMPY)),
        rounds=20,
    )
    least = benchmark.stats["min"]
    figure(f"{1000 * least:.0f} ms, {least / min(numpy_times):.2f} times `import numpy`")
    assert least <= 1.5 * min(numpy_times)
