import re
from contextlib import ExitStack

import pytest

pytest.importorskip("starlette", reason="the extra web is not installed")

import web_helpers
from printing import CHROMIUM

OWN_ADDRESS = re.compile(r"\w+://127\.0\.0\.1:|file:|data:")


@pytest.fixture
def serve():
    """Starts servers, with the arguments of `Served`, and stops them after the test."""
    with ExitStack() as cleanup:

        def start(*arguments, **options):
            served = web_helpers.Served(*arguments, **options)
            cleanup.callback(served.stop)
            return served

        yield start


@pytest.fixture
def served(serve):
    return serve()


@pytest.fixture(scope="module")
def site():
    """One server for all the tests that only make requests of it, and so leave no trace."""
    served = web_helpers.Served()
    yield served
    served.stop()


@pytest.fixture
def phone():
    """Makes a `Phone`, and closes it after the test."""
    with ExitStack() as cleanup:

        def make(*arguments, **options):
            made = web_helpers.Phone(*arguments, **options)
            cleanup.callback(made.socket.close)
            return made

        yield make


@pytest.fixture(autouse=True)
def no_server_error(caplog):
    yield
    assert [record.getMessage() for record in caplog.get_records("call")] == []


@pytest.fixture(scope="module")  # Playwright keeps an event loop running, which others would meet
def chromium():
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    if not CHROMIUM:
        pytest.skip("Chromium is not installed")
    playwright.expect.set_options(timeout=1000 * web_helpers.PATIENCE)
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM, args=web_helpers.CHROMIUM_FLAGS)


@pytest.fixture
def new_page(chromium):
    """Opens a page on a phone of its own. An error in a script, or a breach of policy, fails."""
    faults = []
    with ExitStack() as cleanup:

        def open_page(**options):
            options = web_helpers.PHONE | {"reduced_motion": "reduce"} | options
            page = cleanup.enter_context(chromium.new_context(**options)).new_page()
            page.on("pageerror", faults.append)
            page.on("console", lambda line: "Content Security" in line.text and faults.append(line))
            page.on("request", lambda r: OWN_ADDRESS.match(r.url) or faults.append(r.url))
            return page

        yield open_page
    assert faults == []
