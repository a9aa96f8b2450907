import pytest

_figures = []


@pytest.fixture
def figure(request):
    """Adds a line, such as a ratio or a checksum, to the summary at the end of the run."""
    return lambda text: _figures.append(f"{request.node.name}: {text}")


def pytest_terminal_summary(terminalreporter):
    if _figures:
        terminalreporter.section("figures")
        terminalreporter.line("\n".join(_figures))
