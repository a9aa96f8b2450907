"""Photographs the peg window into docs/images/pegs.png. Needs Xvfb and ImageMagick."""

import subprocess
import sys
import tkinter as tk
from pathlib import Path

from boggle.puzzles.pegs import Solver
from boggle.puzzles.pegs.window import PegWindow

PROJECT = Path(__file__).resolve().parents[1]


def main() -> None:
    sys.path.append(str(PROJECT / "tests"))
    from virtual_display import virtual_display

    with virtual_display() as display:
        root = tk.Tk(screenName=display)
        window = PegWindow(root, Solver())
        while "Start 14" not in window.text.get("1.0", "end"):
            root.update()
        for _ in range(4):
            window.buttons["Next"].invoke()
        root.update()
        root.winfo_pointerxy()  # a round trip, after which the server has drawn everything
        picture = f"png24:{PROJECT / 'docs' / 'images' / 'pegs.png'}"
        source = ["-display", display, "-window", str(root.winfo_id())]
        subprocess.run(["import", *source, "-strip", picture], check=True)
        window.close()


if __name__ == "__main__":
    main()
