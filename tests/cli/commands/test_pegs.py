import json
import os
import re
import subprocess
import sys

import pytest
from imports import modules_imported
from peg_referee import replay


def test_all_fifteen_starts_by_default(cli):
    status, stdout, stderr = cli("pegs")
    assert (status, stderr) == (0, "")
    numbering, *paragraphs = stdout.split("\n\n")
    assert numbering.split() == [str(hole) for hole in range(15)]
    assert len(paragraphs) == 15
    for start, paragraph in enumerate(paragraphs):
        jumps = re.findall(r"(\d+) over (\d+) to (\d+)", paragraph)
        finish = replay(5, start, [map(int, jump) for jump in jumps])
        assert paragraph.startswith(f"Start {start}: 13 jumps, last peg in hole {finish}\n")


def test_steps_draw_the_board_after_each_jump(cli):
    stdout = cli("pegs", "--side", 4, "--start", 1, "--steps").stdout
    boards = ["".join(text.split()) for text in re.split(r".*(?:Start|over).*", stdout)[1:]]
    assert boards[0] == "o.oooooooo"
    jumps = re.findall(r"(\d+) over (\d+) to (\d+)", stdout)
    assert len(jumps) == 8
    for jump, before, after in zip(jumps, boards[:-1], boards[1:], strict=True):
        marks = dict(zip(map(int, jump), "..@", strict=True))
        assert after == "".join(marks.get(i, m) for i, m in enumerate(before.replace("@", "o")))


def test_json(cli):
    status, stdout, _ = cli("pegs", "--finish", 12, "--count-solutions", "--format", "json")
    answer = json.loads(stdout)
    assert (status, answer["side"], answer["finish"]) == (0, 5, 12)
    assert [each["start"] for each in answer["solutions"]] == [0, 4, 6, 9, 12]
    assert answer["impossible_starts"] == [1, 2, 3, 5, 7, 8, 10, 11, 13, 14]
    assert answer["solutions"][1]["solution_count"] == 1550
    assert {replay(5, each["start"], each["jumps"]) for each in answer["solutions"]} == {12}


def test_counts(cli):
    assert cli("pegs", "--start", 0, "--count-solutions") == (0, "Start 0: 29760 solutions\n", "")
    status, stdout, _ = cli("pegs", "--side", 4, "--count-solutions")
    assert status == 0
    assert stdout.splitlines()[:2] == ["Start 0: no solution", "Start 1: 14 solutions"]
    with_steps = cli("pegs", "--start", 4, "--count-solutions", "--steps").stdout
    assert "Start 4: 1550 solutions\nStart 4: 13 jumps" in with_steps


@pytest.mark.parametrize(
    "arguments",
    ["--side 7 --start 0", "--side 4 --start 4", "--start 0 --finish 4", "--side 7 --finish 0"],
)
def test_an_impossible_request_exits_with_1(cli, arguments):
    for extra in [], ["--count-solutions"], ["--steps"]:
        status, stdout, stderr = cli("pegs", *arguments.split(), *extra)
        assert (status, stderr) == (1, "")
        assert all(": no solution" in line for line in stdout.splitlines())
        assert stdout
    status, stdout, _ = cli("pegs", *arguments.split(), "--format", "json")
    assert (status, json.loads(stdout)["solutions"]) == (1, [])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--start 15", "start must be a whole number from 0 to 14"),
        ("--start -1 --gui", "from 0 to 14"),
        ("--side 4 --finish 10", "finish must be a whole number from 0 to 9"),
        ("--side 8", "from 4 to 7"),
        ("--side five", "--side"),
        ("--gui --count-solutions", "leave out --gui"),
        ("--gui --format json", "leave out --gui"),
        ("--steps --format json", "leave out --steps"),
    ],
)
def test_bad_requests_get_one_line(cli, arguments, message):
    status, stdout, stderr = cli("pegs", *arguments.split())
    assert (status, stdout, stderr.count("\n")) == (2, "", 1)
    assert message in stderr


def test_gui_without_tk(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "tkinter", None)
    status, _, stderr = cli("pegs", "--gui")
    assert status == 2
    assert re.fullmatch(r".*install python3-tk.*text form works.*\n", stderr)


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 can lack a display")
def test_gui_without_a_display():
    pytest.importorskip("tkinter", reason="Tk is absent", exc_type=ImportError)
    # In a process of its own: once Tk has opened a display, it finds it again without DISPLAY.
    done = subprocess.run(
        [sys.executable, "-c", "from boggle.cli.main import main; main()", "pegs", "--gui"],
        env={name: value for name, value in os.environ.items() if name != "DISPLAY"},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.returncode == 2
    assert re.fullmatch(r".*install an X server.*text form works.*\n", done.stderr)


def test_starts_without_the_heavy_imports():
    modules = modules_imported("boggle.cli.main", "pegs")
    assert "boggle.puzzles.pegs" in modules
    assert not modules & {"numpy", "rich", "tkinter", "boggle.lexicon", "boggle._core.trie"}
