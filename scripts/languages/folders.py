"""What the scripts here read from a language's folder."""

import tomllib
from pathlib import Path

from boggle._text.spelling import Spelling
from boggle.formats.words.packed import PackedWords

HERE = Path(__file__).parent
DATA = HERE.parents[1] / "src/boggle/data"
EVERYDAY_LEVELS = (10, 20, 35, 40)


def facts_of(code: str) -> dict:
    return tomllib.loads((DATA / code / "language.toml").read_text("utf-8"))


def spelling_of(code: str) -> Spelling:
    return Spelling.of_language(facts_of(code)["spelling"])


def words_of(code: str) -> PackedWords:
    return PackedWords((DATA / code / "words.xz").read_bytes())
