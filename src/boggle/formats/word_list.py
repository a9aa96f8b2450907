"""The one reader of word lists: from a file to chunks of normalised words, one a line.

bytes (files.py) -> text -> entries (word_lines.py or word_json.py) -> words (word_entries.py)

Every step takes a chunk of about 256 KB at a time, so cost is linear and Ctrl-C is obeyed.
"""

import re
import warnings

from boggle._core.checks import Progress, part_of
from boggle.errors import BoggleNote, BoggleWarning, WordListError
from boggle.formats import files
from boggle.formats.word_entries import Sieve
from boggle.formats.word_layout import LAYOUT_NAMES, LayoutName
from boggle.formats.word_lines import read_lines

MAX_BYTES = 256 << 20
# JSON may come with comments above it, or in the code fence of the page it was pasted from.
_BEFORE_JSON = re.compile(r"(?:\s++|(?:#|//|```).*+|(?s:/\*.*?\*/))*+")
_JSON_START = re.compile(r'(?:\[\s*(?:["\[\]{]|[-\d.]+\s*,|null|\Z)|\{\s*["}])')
_MARKUP_START = re.compile(r"(?i)\s*<(?:!doctype|html|\?xml)")


def read_word_list(
    path: files.FilePath,
    *,
    encoding: str | None = None,
    layout: LayoutName | None = None,
    fold_accents: bool = False,
    skip_proper_nouns: bool = False,
    progress: Progress | None = None,
) -> list[str]:
    """The words of a file, in chunks. Warns of whatever it skipped or guessed at."""
    _check_layout(layout)
    data = files.read_bytes(path, MAX_BYTES, error=WordListError)
    name = files.file_name(path)
    blocks = files.decode_blocks(
        data, encoding, name=name, error=WordListError, mend="name its --encoding"
    )
    del data
    notes: list[BoggleWarning] = []
    chunks = _entries(blocks, name, layout, notes, part_of(progress, 0, 0.3))
    del blocks

    sieve = Sieve(fold_accents=fold_accents, skip_capitalised=skip_proper_nouns)
    words = _sift(chunks, sieve, part_of(progress, 0.3, 0.7))
    if skip_proper_nouns and sieve.has_capitals and not sieve.has_lower_case:
        notes.append(BoggleNote("every entry is capitalised, so none was taken for a proper noun"))
        sieve = Sieve(fold_accents=fold_accents)
        words = _sift(chunks, sieve, part_of(None, 0, 1))
    elif sieve.has_capitals and sieve.has_lower_case and not skip_proper_nouns:
        notes.append(BoggleNote("kept the capitalised entries; --skip-proper-nouns drops them"))

    mend = "; --layout words splits them at spaces" * sieve.skipped_phrase
    if not sieve.has_words:
        only = f", only {sieve.describe_skipped()}" if sieve.skipped else ""
        raise WordListError(f"{name} has no usable word{only}: give a list of one word a line")
    if sieve.skipped:
        notes.append(BoggleWarning(f"skipped {sieve.describe_skipped()}{mend}"))
    for note in notes:
        warnings.warn(f"{name}: {note}", type(note), stacklevel=3)
    return words


def _check_layout(layout: object) -> None:
    if isinstance(layout, int) and not isinstance(layout, bool) and 1 <= layout <= 1000:
        return
    if layout is not None and not (isinstance(layout, str) and layout in LAYOUT_NAMES):
        raise WordListError(
            f"the layout must be {', '.join(LAYOUT_NAMES)}, or a field's number from 1 to 1,000"
        )


def _sift(chunks: list[str], sieve: Sieve, progress: Progress) -> list[str]:
    words = []
    for chunk in chunks:
        words.append(sieve.words(chunk))
        progress(len(words) / len(chunks))
    return words


def _entries(
    blocks: list[str],
    name: str,
    asked: LayoutName | None,
    notes: list[BoggleWarning],
    progress: Progress,
) -> list[str]:
    """The text's entries, as they are written. Adds to `notes` how it was read."""
    start = blocks[0] if blocks else ""
    if _MARKUP_START.match(start):
        raise WordListError(f"{name} is a web page or XML: save the words as plain text")
    above = _BEFORE_JSON.match(start)
    if json_start := _JSON_START.match(start, above.end() if above else 0):
        from boggle.formats.word_json import read_json

        chunks, note = read_json("".join(blocks), json_start.start(), name, progress)
        notes += [BoggleNote(note)] if note else []
        return chunks

    chunks, layout, remarks = read_lines(blocks, asked, progress)
    notes += map(BoggleNote, remarks)
    if layout.kind == "hunspell":
        notes.append(
            BoggleWarning(
                "read as a Hunspell dictionary without its flags, so plurals and other "
                "inflections are missing; a list expanded by unmunch has them"
            )
        )
    return chunks
