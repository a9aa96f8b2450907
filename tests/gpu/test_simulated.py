"""The kernels in Oclgrind, a simulator that reports what PoCL forgives and a GPU does not.

That is data races, barriers that only some threads reach, and accesses out of bounds.
"""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from opencl import opencl_device

DRIVER = Path("/usr/lib/oclgrind/liboclgrind-rt-icd.so")
SCRIPT = """if True:
    import sys, warnings
    import pyopencl as cl
    from boggle import Lexicon, tally_boards
    from boggle._core.scorer import open_device
    from boggle.generate import best_boards

    build, without = cl.Program, sys.argv[1]
    cl.Program = lambda context, source: build(context, source.replace(without, ""))
    runtime = open_device("opencl")
    assert "Oclgrind" in runtime.device.name

    def check(boards, words):
        assert str(tally_boards(boards, words, device="opencl")) == str(tally_boards(boards, words))

    check(["ca/ts", "th,e/r,qu"], Lexicon(["cat", "cats", "the", "ether", "equ", "café"]))
    if not without:
        best_boards((2, 3), Lexicon(["tea", "eat", "teat"]), budget=12, seed=1, device="opencl")
        runtime.limits = runtime.limits._replace(local_bytes=2400)  # the stack is crowded
        check(["aaa/aaa/aab", "a" * 33 + "/"], Lexicon(["aaaab", "a" * 33]))
        runtime.limits = runtime.limits._replace(local_bytes=600)  # the set overflows
        with warnings.catch_warnings(record=True) as notes:
            check(["str/eae/dlp"], None)
        assert notes
"""


def simulate(folder, without=""):
    """What the simulator has against the kernels, with a piece of their source cut out."""
    opencl_device()
    if not DRIVER.exists():
        pytest.skip("Oclgrind is not installed")
    (folder / "oclgrind.icd").write_text(f"{DRIVER}\n")
    settings = {
        "OCL_ICD_VENDORS": str(folder),
        "OCLGRIND_BUILD_OPTIONS": "-cl-opt-disable",  # it cannot run all that its optimizer emits
        "OCLGRIND_DATA_RACES": "1",
        "OCLGRIND_UNIFORM_WRITES": "1",
        "OCLGRIND_MAX_ERRORS": "3",
        "PYOPENCL_NO_CACHE": "1",
    }
    command = [sys.executable, "-c", SCRIPT, without]
    environment = os.environ | settings
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300)


def test_the_kernels_are_sound(tmp_path):
    ran = simulate(tmp_path)
    assert (ran.returncode, ran.stderr) == (0, "")


def test_a_missing_barrier_would_be_seen(tmp_path):
    ran = simulate(tmp_path, without="barrier(CLK_LOCAL_MEM_FENCE);")
    assert "data race" in ran.stderr
