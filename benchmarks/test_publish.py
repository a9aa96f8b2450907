"""A year of published puzzles: the time to make it, its size, and the time to open it."""

import statistics
import subprocess
import sys
from datetime import date, timedelta

import pytest
from printing import CHROMIUM

pytestmark = pytest.mark.benchmark(group="publish")

SLOWDOWN = 4
# Logs the time of the frame after the one that first has the tiles. To ask the page would slow it.
WATCH = """new MutationObserver((_, observer) => {
  if (!document.querySelector("#round-board .face")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => console.log(performance.now())));
}).observe(document, { childList: true, subtree: true });"""


def publish_a_year(folder):
    first_day = date.today() - timedelta(300)
    flags = f"year.html --count 365 --first-day {first_day}"  # a fresh seed each time
    command = [sys.executable, "-m", "boggle", "publish", *flags.split()]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return folder / "year.html"


def test_a_year_takes_under_thirty_seconds_and_three_megabytes(benchmark, figure, tmp_path):
    size = benchmark.pedantic(publish_a_year, [tmp_path], rounds=3).stat().st_size
    times = benchmark.stats.stats
    figure(f"365 puzzles in {times.median:.1f} s, at worst {times.max:.1f} s; {size / 1e6:.2f} MB")
    assert times.max < 30
    assert size < 3_000_000


def test_a_year_opens_in_under_a_second_on_a_slow_phone(benchmark, figure, tmp_path):
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    helpers = pytest.importorskip("web_helpers", reason="the extra web is not installed")
    if not CHROMIUM:
        pytest.skip("Chromium is not installed")
    address, seconds = publish_a_year(tmp_path).as_uri(), []

    def open_page(browser):
        with browser.new_context(**helpers.PHONE) as context:
            page = context.new_page()
            page.add_init_script(WATCH)
            context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
            with page.expect_console_message() as logged:
                page.goto(address)
            seconds.append(float(logged.value.text) / 1000)

    with playwright.sync_playwright() as driver:
        launch = {"executable_path": CHROMIUM, "args": helpers.CHROMIUM_FLAGS}
        benchmark.pedantic(open_page, [driver.chromium.launch(**launch)], rounds=5)
    figure(
        f"the board shows after {statistics.median(seconds):.2f} s, at worst {max(seconds):.2f} s"
    )
    assert statistics.median(seconds) < 1
