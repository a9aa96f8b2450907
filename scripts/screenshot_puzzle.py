"""Plays some days of a published week in Chromium, and writes docs/images/puzzle.png.

Usage: python scripts/screenshot_puzzle.py [FOLDER]
"""

import json
import subprocess
import sys
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, expect, sync_playwright
from screenshot_web import CHROMIUM, CHROMIUM_FLAGS, ROOT, frame, new_phone, shoot, swipe

FLAGS = "--count 7 --first-day 2027-01-04 --family --seed 1"
SHARES_FOUND = 1, 0.6, 0.8, 1, 0.3, 0.7, 0.45  # of each day's words


def publish(path: Path) -> Path:
    command = [sys.executable, "-m", "boggle", "publish", path, *FLAGS.split()]
    subprocess.run(command, check=True)
    return path


def play(page: Page, folder: Path) -> list[bytes]:
    address = publish(folder / "week.html").as_uri()
    puzzles = json.loads(publish(folder / "week.json").read_text("utf-8"))["puzzles"]
    for puzzle, share in zip(puzzles, SHARES_FOUND, strict=True):
        page.clock.set_fixed_time(datetime.fromisoformat(f"{puzzle['date']}T12:00"))
        page.goto(f"{address}#{puzzle['date']}")
        words = sorted(puzzle["words"], key=lambda each: each["word"][::-1])
        count = round(share * len(words))
        page.fill("#word", "".join(f"{each['word']} " for each in words[:count]))
        expect(page.locator("#lists .word")).to_have_count(count, timeout=60_000)
    page.locator("#word").blur()
    longest = max(words[count:], key=lambda each: len(each["word"]))
    lift = swipe(page, longest["cells"], lift=False)
    shots = [shoot(page)]
    lift()
    page.emulate_media(color_scheme="dark")
    page.locator("#lists").evaluate("list => scrollTo(0, list.offsetTop - 70)")
    shots.append(shoot(page))
    page.emulate_media(color_scheme="light")
    page.click("#to-list")
    return [*shots, shoot(page)]


if __name__ == "__main__":
    images = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "docs" / "images"
    with TemporaryDirectory() as scratch, sync_playwright() as driver:
        chromium = driver.chromium.launch(executable_path=CHROMIUM, args=CHROMIUM_FLAGS)
        frame(chromium, play(new_phone(chromium), Path(scratch)), images / "puzzle.png")
