"""The scripts that make the screenshots and the figures of the manual."""

import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

ROOT = Path(__file__).parents[2]


def run_script(name, *arguments):
    command = [sys.executable, ROOT / "scripts" / name, *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout


@pytest.mark.generated
def test_the_manual_has_the_current_level_figures():
    for table in run_script("level_figures.py").split("\n\n"):
        assert table in (ROOT / "docs" / "game.md").read_text("utf-8")


def test_the_screenshots_show_a_round_and_its_result(tmp_path):
    run_script("screenshot.py", tmp_path)
    for name, expected in ("game.svg", "REINSTA"), ("result.svg", "Maximum"):
        assert expected in "".join(ElementTree.parse(tmp_path / name).getroot().itertext())
