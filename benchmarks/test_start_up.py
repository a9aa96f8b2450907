"""Whole processes, as multiples of the time that Python takes to import numpy."""

import subprocess
import sys
import time
from pathlib import Path

import pytest
import workloads

BIN = Path(sys.executable).parent
IMPORT_NUMPY = [sys.executable, "-c", "import numpy"]
COMMANDS = {
    "solve": [BIN / "boggle", "solve", workloads.RICHEST[5]],
    "help": [BIN / "boggle", "--help"],
    "pegs": [BIN / "boggle", "pegs"],
    "wbc": [BIN / "wbc"],
}


def seconds(command):
    started = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


@pytest.mark.benchmark(group="a whole process")
@pytest.mark.parametrize("name", COMMANDS)
def test_start_up(benchmark, figure, name):
    numpy_times = []
    benchmark.pedantic(  # in turns, so that both meet the same noise
        seconds,
        (COMMANDS[name],),
        setup=lambda: numpy_times.append(seconds(IMPORT_NUMPY)),
        rounds=20,
    )
    ratio = benchmark.stats["min"] / min(numpy_times)
    figure(f"{ratio:.2f} times `import numpy`, which takes {1000 * min(numpy_times):.0f} ms")
    assert ratio <= (1.5 if name == "solve" else 1)


@pytest.mark.skipif(sys.platform != "linux", reason="ru_maxrss has other units elsewhere")
def test_memory_of_a_solve(figure):
    # A child's peak starts from its parent's size, so a small Python stands in between.
    script = """if True:
        import resource, subprocess, sys
        subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
        print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
    """
    peak = int(subprocess.check_output([sys.executable, "-c", script, *COMMANDS["solve"]])) / 1024
    figure(f"{peak:.0f} MB at the peak")
    assert peak < 100
