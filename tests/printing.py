"""Prints a web page with Chromium, for testing and photographing the worksheets."""

import os
import shutil
import subprocess

# The shell is the same engine without the windows, which take longer to open than most tests do.
_BROWSERS = "chromium-headless-shell", "chromium", "chromium-browser"
CHROMIUM = next(filter(None, map(shutil.which, _BROWSERS)), None)
_FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --no-pdf-header-footer"""


def print_to_pdf(html, paper, folder):
    """The PDF of `html` on `paper`, such as "A4", as a file in `folder`."""
    page, pdf = folder / "page.html", folder / "page.pdf"
    page.write_text(html.replace("</style>", f"@page {{ size: {paper} }}</style>", 1), "utf-8")
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    command = [CHROMIUM or "chromium", *_FLAGS.split(), *["--no-sandbox"] * is_root]
    command += [f"--user-data-dir={folder / 'profile'}", f"--print-to-pdf={pdf}", page.as_uri()]
    subprocess.run(command, check=True, capture_output=True, timeout=300)
    return pdf
