"""Uses the boggle that is installed beside this Python as a stranger would, in an empty folder."""

import argparse
import json
import os
import re
import subprocess
import sys
import sysconfig
import tempfile
from contextlib import chdir
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

PROGRAMS = Path(sysconfig.get_path("scripts"))
# For each language, a board and a word on it, as its tiles spell it.
SAMPLES = {
    "de": ("bä/r.", "baer"),
    "en": ("ca/ts", "cats"),
    "es": ("ni/ño", "niño"),
    "fr": ("mè/re", "mere"),
    "it": ("ca/ne", "cane"),
    "nl": ("hu/is", "huis"),
    "pl": ("ża/ba", "żaba"),
    "pt": ("ma/çã", "maça"),
    "ru": ("ры/ба", "рыба"),
}


def run(command: str, stdin: str = "") -> subprocess.CompletedProcess[str]:
    program, *arguments = command.split()
    return subprocess.run(
        [PROGRAMS / program, *arguments], input=stdin, capture_output=True, encoding="utf-8"
    )


def expect(wanted: str, command: str, stdin: str = "") -> str:
    ran = run(command, stdin)
    if ran.returncode or wanted not in ran.stdout:
        sys.exit(f"no {wanted!r} from {command}:\n{ran.stdout}{ran.stderr}")
    return ran.stdout


def expect_every_language() -> None:
    languages = json.loads(expect("languages", "boggle languages --format json"))["languages"]
    codes = [language["code"] for language in languages]
    if set(codes) != set(SAMPLES):
        sys.exit(f"the languages are {codes}, but there are samples of {list(SAMPLES)}")
    for code, (board, word) in SAMPLES.items():
        solve = f"boggle solve {board} --language {code} --format words"
        if code == "it" and not Path("/usr/share/hunspell/it_IT.dic").exists():
            ran = run(solve)  # which may find the words elsewhere
            if ran.returncode and "install hunspell-it" in ran.stderr:
                print("Italian has no dictionary here, and says what to install")
                continue
        expect(f"{word}\n", solve)
        expect("1 puzzle", f"boggle publish {code}.html --count 1 --seed 1 --language {code}")
        if f'<html lang="{code}"' not in Path(f"{code}.html").read_text("utf-8"):
            sys.exit(f"{code}.html is no page in that language")


def expect_a_page() -> None:
    command = [PROGRAMS / "boggle", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            page = build_opener(ProxyHandler({})).open(address, timeout=60).read()
        finally:
            server.terminate()
    if b"party.js" not in page:
        sys.exit(f"no game at {address}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--extras", action="store_true", help="try web and gpu, not the languages")
    with_extras = parser.parse_args().extras

    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for kind in "DATA", "CONFIG", "CACHE":
            os.environ[f"BOGGLE_{kind}_DIR"] = str(Path(folder, kind.lower()))
        expect("9 words, 9 points", "boggle solve ca/ts")
        expect("+1", "boggle play --plain --board ca/ts", "cat\n")
        expect("goose", "boggle define geese")
        expect("# of possible words: 312", "wbc")
        expect("", "boggle config set roll.size 5")
        expect("roll.size", "boggle config")
        if with_extras:
            expect_a_page()
            expect("ca/ts,9,9", "boggle score --device opencl --format csv", "ca/ts\n")
        else:
            expect_every_language()
    print(f"boggle in {PROGRAMS} works{', with its extras' * with_extras}")


if __name__ == "__main__":
    main()
