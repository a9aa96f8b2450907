"""Prints a worksheet and its key to docs/images/worksheet.png. Needs Chromium and Poppler."""

import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests"))

from printing import print_to_pdf  # noqa: E402

WORDS = b"because friend school people enough thought island answer"
FLAGS = "-n 2 --size 5 --seed 4 --family --contains-from - --per-board 3 --format html"
SIDE_BY_SIDE = """
@page { margin: 0 } body { display: flex; background: #dde2e8; print-color-adjust: exact }
.sheet, .keys { box-sizing: content-box; margin: 5mm; padding: 12mm; background: white }
.sheet { break-after: auto } .sheet ~ .sheet { display: none }"""


def main() -> None:
    command = [sys.executable, "-m", "boggle", "roll", *FLAGS.split(), "--title", "Week 12"]
    html = subprocess.check_output(command, input=WORDS).decode()
    html = html.replace("</style>", f"{SIDE_BY_SIDE}</style>")
    with tempfile.TemporaryDirectory() as folder:
        pdf = print_to_pdf(html, "428mm 282.5mm", Path(folder))
        picture = ROOT / "docs/images/worksheet"
        subprocess.run(["pdftoppm", "-png", "-r", "72", "-singlefile", pdf, picture], check=True)


if __name__ == "__main__":
    main()
