import pytest
from shared_files import shared_path

from boggle import Lexicon

_figures = []


@pytest.fixture(scope="module")
def enable2k():
    return Lexicon.from_file(shared_path("words/enable2k.txt"))


@pytest.fixture
def figure(request):
    """Adds a line, such as a ratio or a checksum, to the summary at the end of the run."""
    return lambda text: _figures.append(f"{request.node.name}: {text}")


def pytest_terminal_summary(terminalreporter):
    if _figures:
        terminalreporter.section("figures")
        terminalreporter.line("\n".join(_figures))
