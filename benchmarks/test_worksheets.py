"""A class set of worksheets, from the start of the command to its end."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.benchmark(group="worksheets")

WEEK = """answer beautiful because different enough favourite friend island library minute people
    question school sentence special straight surprise thought through women"""


def test_thirty_family_sheets_take_under_ten_seconds(benchmark, figure, tmp_path):
    (tmp_path / "week.txt").write_text("\n".join(WEEK.split()))
    flags = "-n 30 --size 5 --family --contains-from week.txt --per-board 3 --format html"
    command = [sys.executable, "-m", "boggle", "roll", *flags.split()]  # a fresh seed each round
    page = benchmark.pedantic(subprocess.check_output, [command], {"cwd": tmp_path}, rounds=5)
    assert page.count(b'<section class="sheet') == page.count(b'<section class="key') == 30
    times = benchmark.stats.stats
    figure(f"30 sheets in {times.median:.2f} s; the slowest round took {times.max:.2f} s")
    assert times.max < 10
