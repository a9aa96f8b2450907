"""Plays a round in Chromium, and writes docs/images/party.png.

Usage: python scripts/screenshot_web.py [FOLDER]
"""

import os
import sys
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

ROOT = Path(__file__).resolve().parents[1]
sys.path.append(str(ROOT / "tests"))

from printing import CHROMIUM  # noqa: E402
from web_helpers import CHROMIUM_FLAGS, Phone, Served, join, swipe  # noqa: E402

YOUR_WORDS = "sun pet yet tune tunes soul oven ovens lute"
OTHERS_WORDS = {"Ben": "sun pet ten put soft often use nut", "Chloe": "sun oven foul ten yen"}
SOFTEN = [(0, 3), (0, 2), (1, 3), (2, 2), (3, 2), (3, 1)]
SOLVER_QUERY = "board=pers/latg/sine/ters&rules=ruzzle&bonus=dl,.,.,./.,.,tl,./.,.,.,dw/.,tw,.,."
FRAME = "width: 300px; margin: 10px; border: 9px solid #1b1d29; border-radius: 30px"


def new_phone(browser: Browser) -> Page:
    return browser.new_page(
        viewport={"width": 375, "height": 720},
        device_scale_factor=2,
        has_touch=True,
        is_mobile=True,
        reduced_motion="reduce",
    )


def shoot(page: Page) -> bytes:
    page.wait_for_timeout(2500)  # for the last answer to fade
    return page.screenshot()


def play(served: Served, page: Page) -> list[bytes]:
    join(page, served.host, "Ann")
    others = {name: Phone(served.guests, name) for name in OTHERS_WORDS}
    page.click("#start")
    served.skip_countdown()
    page.fill("#word", f"{YOUR_WORDS} ")
    page.locator("#word").blur()
    for name, phone in others.items():
        phone.expect("playing")
        for word in OTHERS_WORDS[name].split():
            phone.enter(word)
    served.clock.skip(45)
    lift = swipe(page, SOFTEN, lift=False)
    shots = [shoot(page)]
    lift()
    page.get_by_label("Your words").get_by_text("soften").wait_for()
    served.clock.skip(120)
    page.emulate_media(color_scheme="dark")
    shots.append(shoot(page))
    page.emulate_media(color_scheme="light")
    page.goto(f"{served.guests}solver?{SOLVER_QUERY}")
    return [*shots, shoot(page)]


def frame(browser: Browser, shots: list[bytes], path: Path) -> None:
    page = browser.new_page(viewport={"width": 1100, "height": 700}, device_scale_factor=1.5)
    sources = (f"data:image/png;base64,{b64encode(shot).decode()}" for shot in shots)
    images = "".join(f'<img style="{FRAME}" src="{source}">' for source in sources)
    page.set_content(f'<div style="display: inline-flex">{images}</div>')
    page.locator("div").screenshot(path=path, omit_background=True)


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "docs" / "images"
    with TemporaryDirectory() as scratch, sync_playwright() as driver:
        os.environ["BOGGLE_DATA_DIR"] = scratch  # to spare the real history
        chromium = driver.chromium.launch(executable_path=CHROMIUM, args=CHROMIUM_FLAGS)
        server = Served()
        frame(chromium, play(server, new_phone(chromium)), folder / "party.png")
        server.stop()
