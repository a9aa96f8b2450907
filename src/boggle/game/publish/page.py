"""A collection as one HTML file."""

import json
from html import escape
from pathlib import Path
from typing import Final

from boggle._checks import Progress
from boggle.game.publish.collection import Collection
from boggle.game.publish.inlining import InlinedPage, inlined, static_text
from boggle.game.publish.page_data import index_of, meanings_of, sheet_of
from boggle.game.web.pages import page_in
from boggle.language import Language
from boggle.lexicon import language_of

# Trades each letter with its neighbour, in any alphabet, and leaves valid UTF-8 of the same length.
# That keeps the answers from a glance, and is no secret: static/puzzle-data.js trades them back.
_SCRAMBLED: Final = bytes(byte ^ (0x40 <= byte < 0xC0) for byte in range(256))


def page_of(
    collection: Collection, *, place: str | None = None, progress: Progress | None = None
) -> InlinedPage:
    """A browser keeps the progress under the name `place`, or else under the page's own address."""
    report = progress or (lambda share: None)
    language = language_of(collection.lexicon)
    data = [_element("index", _json(index_of(collection, place)))]
    for number, puzzle in enumerate(collection.puzzles):
        report(number / len(collection.puzzles) / 2)
        data.append(_scrambled(f"sheet-{number}", sheet_of(puzzle)))
    meanings = meanings_of(collection, lambda done: report(0.5 + done / 2))

    html, policy = inlined("puzzle.html")
    gaps = {
        "title": escape(collection.title),
        "policy": policy,
        "data": "\n".join(data),
        "meanings": _scrambled("meanings", meanings),
        "licences": escape(_licences(language), quote=False),
    }
    return InlinedPage(page_in(language.catalogue, html, **gaps), policy)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _scrambled(name: str, value: object) -> str:
    return _element(name, _json(value).encode().translate(_SCRAMBLED).decode())


def _element(name: str, text: str) -> str:
    """A browser reads ordinary text sooner than that of a script."""
    return f'<div id="{name}" hidden>{escape(text, quote=False)}</div>'


def _licences(language: Language) -> str:
    """The font and the definitions may be passed on only with their notices."""
    others = Path(language.definitions).parent.glob("*-LICENSE") if language.definitions else ()
    texts = (path.read_text("utf-8") for path in sorted(others))
    return "\n".join([static_text("NUNITO-LICENSE"), *texts])
