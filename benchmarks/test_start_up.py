"""Whole processes, as multiples of the time that Python takes to import numpy."""

import sys
from pathlib import Path

import pytest
import workloads
from measures import peak_megabytes, run_quietly, seconds

from boggle.dice import resolve_dice
from boggle.language import languages, resolve_language

BIN = Path(sys.executable).parent
IMPORT_NUMPY = [sys.executable, "-c", "import numpy"]
COMMANDS = {
    "solve": [BIN / "boggle", "solve", workloads.RICHEST[5]],
    "help": [BIN / "boggle", "--help"],
    "pegs": [BIN / "boggle", "pegs"],
    "wbc": [BIN / "wbc"],
}
BUNDLED = [each.code for each in languages() if each.is_bundled and each.code != "en"]
LONG_LISTS = ["/usr/share/dict/french", "/usr/share/dict/polish"]


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("BOGGLE_CACHE_DIR", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    if sys.platform == "linux":  # as a user has it, who pays for finding the folder
        monkeypatch.delenv("BOGGLE_CACHE_DIR")
        monkeypatch.delenv("BOGGLE_DATA_DIR", raising=False)


def times_numpy(benchmark, figure, command, rounds):
    numpy_times = []
    benchmark.pedantic(  # in turns, so that both meet the same noise
        run_quietly,
        (command,),
        setup=lambda: numpy_times.append(seconds(run_quietly, IMPORT_NUMPY)),
        rounds=rounds,
    )
    ratio = benchmark.stats["min"] / min(numpy_times)
    figure(f"{ratio:.2f} times `import numpy`, which takes {1000 * min(numpy_times):.0f} ms")
    return ratio


@pytest.mark.benchmark(group="a whole process")
@pytest.mark.parametrize("name", COMMANDS)
def test_start_up(benchmark, figure, name):
    assert times_numpy(benchmark, figure, COMMANDS[name], 20) <= (1.5 if name == "solve" else 1)


@pytest.mark.benchmark(group="a whole solve, in another language")
@pytest.mark.parametrize("words", [*BUNDLED, *LONG_LISTS])
def test_a_language(benchmark, figure, words):
    if words in BUNDLED:
        board = resolve_dice(resolve_language(words).dice_for((5, 5))).board(1)
        command = [BIN / "boggle", "solve", board.compact, "--language", words]
    elif Path(words).exists():
        command = [*COMMANDS["solve"], "-d", words]
    else:
        pytest.skip(f"{words} is not installed")
    first_run = seconds(run_quietly, command)
    ratio = times_numpy(benchmark, figure, command, 10)
    peak = peak_megabytes(command) if sys.platform == "linux" else 0
    figure(f"{first_run:.1f} s for the first run; then {peak:.0f} MB at the peak")
    assert ratio <= 3
    assert first_run <= 5
    assert peak < 250


@pytest.mark.skipif(sys.platform != "linux", reason="ru_maxrss has other units elsewhere")
def test_memory_of_a_solve(figure):
    run_quietly(COMMANDS["solve"])  # which fills the cache
    peak = peak_megabytes(COMMANDS["solve"])
    figure(f"{peak:.0f} MB at the peak")
    assert peak < 100
