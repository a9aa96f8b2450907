"""Loading words: the bundled list, and the cost per word of a small list and a huge one."""

import subprocess
import sys
import time
from pathlib import Path

import pytest
from shared_files import shared_path

from boggle import Lexicon
from boggle.language import Language

pytestmark = [
    pytest.mark.benchmark(group="load a word list"),
    pytest.mark.filterwarnings("ignore::boggle.BoggleWarning"),
]


@pytest.fixture
def polish():
    path = Path("/usr/share/dict/polish")
    if not path.exists():
        pytest.skip("Debian's wpolish package is absent")
    return path


def nanoseconds_per_word(path, rounds):
    times = []
    for _ in range(rounds):
        started = time.process_time_ns()
        word_count = len(Lexicon.from_file(path))
        times.append(time.process_time_ns() - started)
    return min(times) / word_count


def peak_megabytes(path):
    """Of a process that does nothing but load `path`. Linux only."""
    script = (
        "import boggle, sys; boggle.Lexicon.from_file(sys.argv[1]); "
        "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )
    return int(subprocess.check_output([sys.executable, "-Wignore", "-c", script, path])) / 1024


def test_bundled(benchmark):
    """From the cache, as on every run but the first."""
    trie = benchmark.pedantic(lambda: Language("en").listed().trie, rounds=10, warmup_rounds=1)
    assert trie.index("boggle") >= 0


def test_enable2k(benchmark):
    path = shared_path("words/enable2k.txt")
    assert len(benchmark.pedantic(Lexicon.from_file, (path,), rounds=10)) == 173_528


def test_polish_costs_little_more_per_word_than_enable2k(benchmark, polish, capsys):
    small = nanoseconds_per_word(shared_path("words/enable2k.txt"), rounds=10)
    huge = min(
        benchmark.pedantic(nanoseconds_per_word, (polish, 1)), nanoseconds_per_word(polish, 1)
    )
    benchmark.extra_info["per word, against ENABLE2K"] = huge / small
    with capsys.disabled():
        print(f"\nns a word: ENABLE2K {small:.0f}, Polish {huge:.0f} ({huge / small:.2f} times)")
    assert huge <= 3 * small


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_polish_loads_in_under_a_gigabyte(polish, capsys):
    peak = peak_megabytes(polish)
    with capsys.disabled():
        print(f"\npeak memory for the Polish list: {peak:.0f} MB")
    assert peak < 1000
