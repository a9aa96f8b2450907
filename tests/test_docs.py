"""Runs the examples of the README and the manual, and follows their links.

A `pycon` fence is a doctest. In a `console` fence each `$ command` is followed by its standard
output, where a line `...` skips lines; with no output given, it need only succeed. The examples of
a page run in order, in one empty folder. `sh` fences, for installs and games, are not run.
"""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def fits(output, expected):
    pattern = "".join(
        r"(?:.*\n)*?" if line.strip() == "..." else re.escape(line.rstrip()) + r" *\n"
        for line in expected.splitlines()
    )
    return re.fullmatch(pattern, output) is not None


def run_commands(transcript):
    if sys.platform == "win32":
        pytest.skip("Windows has no POSIX shell, which the examples from here on need")
    for example in re.split(r"^\$ ", transcript, flags=re.MULTILINE)[1:]:
        command, _, expected = example.partition("\n")
        ran = subprocess.run(
            ["bash", "-c", command],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=600,
        )
        told = f"$ {command}\n{ran.stdout}{ran.stderr}"
        assert fits(ran.stdout, expected) if expected else ran.returncode == 0, told


def run_python(session, names, page):
    test = doctest.DocTestParser().get_doctest(session, names, page.name, None, 0)
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    assert runner.run(test, clear_globs=False).failed == 0
    names.update(test.globs)


def anchors(page):
    titles = re.findall(r"^#+ (.*)", FENCE.sub("", page.read_text("utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@each_page
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("PYTHONUTF8", "1")
    names = {}
    for language, text in FENCE.findall(page.read_text("utf-8")):
        assert language != "python", "write it as pycon, so that it runs"
        if language == "console":
            run_commands(text)
        elif language == "pycon":
            run_python(text, names, page)


@each_page
def test_links(page):
    prose = FENCE.sub("", page.read_text("utf-8"))
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_a_wrong_example_would_fail():
    assert fits("a\nb\nc\n", "a\n...\nc\n")
    assert not fits("a\nb\nc\n", "a\nc\n")
    assert not fits("a\nb\nc\n", "a\nb\n")
