"""Whole processes, as multiples of the time that Python takes to import numpy."""

import sys
from pathlib import Path

import pytest
import workloads
from measures import peak_megabytes, run_quietly, seconds

BIN = Path(sys.executable).parent
IMPORT_NUMPY = [sys.executable, "-c", "import numpy"]
COMMANDS = {
    "solve": [BIN / "boggle", "solve", workloads.RICHEST[5]],
    "help": [BIN / "boggle", "--help"],
    "pegs": [BIN / "boggle", "pegs"],
    "wbc": [BIN / "wbc"],
}


@pytest.mark.benchmark(group="a whole process")
@pytest.mark.parametrize("name", COMMANDS)
def test_start_up(benchmark, figure, name):
    numpy_times = []
    benchmark.pedantic(  # in turns, so that both meet the same noise
        run_quietly,
        (COMMANDS[name],),
        setup=lambda: numpy_times.append(seconds(run_quietly, IMPORT_NUMPY)),
        rounds=20,
    )
    ratio = benchmark.stats["min"] / min(numpy_times)
    figure(f"{ratio:.2f} times `import numpy`, which takes {1000 * min(numpy_times):.0f} ms")
    assert ratio <= (1.75 if name == "solve" else 1)


@pytest.mark.skipif(sys.platform != "linux", reason="ru_maxrss has other units elsewhere")
def test_memory_of_a_solve(figure):
    peak = peak_megabytes(COMMANDS["solve"])
    figure(f"{peak:.0f} MB at the peak")
    assert peak < 100
