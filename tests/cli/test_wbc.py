import subprocess
import sys
import sysconfig
from decimal import Decimal

import pytest
from imports import modules_imported
from terminals import WBC, on_terminal

from boggle.cli.wbc import main
from boggle.puzzles.chains import count_chains


@pytest.fixture
def wbc(cli):
    return lambda line: cli(*line.split(), entry=main)


def line(board, length, count):
    return f"Board: {board} Length: {length} # of possible words: {count}\n"


@pytest.mark.parametrize(
    ("arguments", "output"),
    [
        ("", line("7x7", 2, 312)),
        ("-board 3x4 2-3", line("3x4", 2, 58) + line("3x4", 3, 256)),
        ("2-3 --board=4X3", line("4x3", 2, 58) + line("4x3", 3, 256)),
        ("--board 5 1", line("5x5", 1, 25)),
        ("-board 3x4 12-14", line("3x4", 12, 9356) + line("3x4", 13, 0) + line("3x4", 14, 0)),
        ("-board 1000 05", line("1000x1000", 5, 2325555160)),
        ("999999999999", line("7x7", 999999999999, 0)),
    ],
)
def test_counts(wbc, arguments, output):
    assert wbc(arguments) == (0, output, "")


def test_a_count_too_long_for_str(wbc):
    digits = wbc("-board 2x9000 18000").stdout.split()[-1]
    assert len(digits) > sys.int_info.default_max_str_digits
    assert digits.isdigit()
    assert int(Decimal(digits)) == count_chains(2, 9000, 18000)


def test_two(wbc):
    lines = wbc("-two").stdout.splitlines()
    assert lines[:4] == ["ab ba", "ac ca", "ad da", "af fa"]
    assert lines == sorted(set(lines))
    assert len(lines) == 105
    assert {"on no", "ay ya", "uz zu"} <= set(lines)


def test_two_words(wbc):
    lines = set(wbc("--two --words").stdout.splitlines())
    assert {"on no", "am ma", "eh he"} <= lines < set(wbc("-two").stdout.splitlines())
    assert "uz zu" not in lines


def test_debug_leaves_standard_output_alone(wbc):
    status, stdout, stderr = wbc("-debug -board 2x3 2")
    assert (status, stdout) == (0, line("2x3", 2, 22))
    method, time, *starts = stderr.splitlines()
    assert method == "debug: method: shapes"
    assert time.startswith("debug: time: ")
    assert starts == ["debug: chains of length 2 from each cell:", *["debug:   3  5  3"] * 2]


def test_debug_skips_costly_counts_by_cell(wbc):
    assert "from length 5 on" in wbc("-debug -board 1000 5-6").stderr


@pytest.mark.parametrize("flag", ["-help", "--help", "-h"])
def test_help(wbc, flag):
    status, stdout, _ = wbc(flag)
    assert status == 0
    assert stdout.startswith(
        "Usage: wbc [-debug] [-help] [-board rows[xcolumns]] [-two] [minLength[-maxLength]]\n"
    )
    assert stdout.endswith("wbc -board 3x4 2-3\n")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("-board 0", "from 1 to"),
        ("-board 3x0", "from 1 to"),
        ("-board -3", "no size"),
        ("-board 3x", "no size"),
        ("-board 2x2x2", "no size"),
        ("-board \x1b[2J", "no size"),
        ("-board", "requires an argument"),
        pytest.param("-board " + "9" * 5000, "from 1 to", id="huge"),
        ("-bord 4", "-board"),
        ("-three", "-three"),
        ("0", "from 1 to"),
        ("-3", "no length"),
        ("2-", "no length"),
        ("²", "no length"),
        ("5-2", "write 2-5"),
        ("2 3", "extra argument"),
        ("1-99999999999", "too many lengths"),
        ("-board 1000 40", "ask for lengths 1-16"),
        ("-words", "-two -words"),
    ],
)
def test_bad_requests_get_one_line(wbc, arguments, message):
    status, stdout, stderr = wbc(arguments)
    assert (status, stdout) == (2, "")
    assert message in stderr
    assert stderr[:-1].isprintable()
    assert len(stderr) < 200


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux obeys this limit")
@pytest.mark.skipif(
    bool(sysconfig.get_config_var("Py_GIL_DISABLED")), reason="this Python maps more as it starts"
)
def test_a_limit_on_the_memory_of_the_process_is_heeded_at_once():
    script = (
        "import resource; resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9));"
        "from boggle.cli.wbc import main; main()"
    )
    command = [sys.executable, "-c", script, "-board", "9", "1-81"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2
    assert "would need over 0.5 GB" in done.stderr


@pytest.mark.parametrize("arguments", ["-board 1000 16", "-board 10 100"])
def test_a_long_count_shows_progress_and_obeys_ctrl_c(arguments):
    with on_terminal(*arguments.split(), program=WBC) as program:
        program.expect("Counting")
        program.press_ctrl_c()
        assert program.status() == 130


@pytest.mark.parametrize("arguments", ["-debug 5", "-two"])
def test_starts_without_the_heavy_imports(arguments):
    modules = modules_imported("boggle.cli.wbc", *arguments.split())
    assert "boggle.puzzles.chains" in modules
    assert not modules & {"numpy", "rich", "boggle.lexicon", "boggle._core.trie"}
