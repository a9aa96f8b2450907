"""`boggle define`: what words mean."""

import shutil
import textwrap
from collections.abc import Iterator

import click

from boggle._text.letters import normalize
from boggle._text.phrases import printable
from boggle.cli import options
from boggle.cli.output import console
from boggle.cli.process import exits
from boggle.errors import BoggleError
from boggle.game.definitions import define, headings, wiktionary_url
from boggle.language import ENGLISH

_WIDEST = 100


@click.command("define", cls=exits.Command, epilog="\b\nExample:\n  boggle define geese tarn")
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
@options.format_option("text", "json")
def command(words: tuple[str, ...], output_format: str) -> None:
    """Say what English words mean, and name the source of each sense.

    A form such as geese leads to its lemma. A word with no entry gets a link to Wiktionary.
    """
    tidy = [normalize(word.strip()) for word in words]
    if not all(tidy):
        raise BoggleError("a word is empty: give one to define")
    if output_format == "json":
        entries = [{"word": w, "senses": [sense.to_dict() for sense in define(w)]} for w in tidy]
        console.print_json(entries[0] if len(entries) == 1 else {"words": entries})
    else:
        click.echo("\n\n".join("\n".join(_entry_lines(word)) for word in tidy))


def _entry_lines(word: str) -> Iterator[str]:
    kinds = headings(ENGLISH, word)
    if not kinds:
        yield f"{printable(word)}: no definition is bundled. Try {wiktionary_url(word)}"
        return
    yield word
    width = max(20, min(shutil.get_terminal_size().columns - 1, _WIDEST))
    for heading, glosses in kinds.items():
        yield f"  {heading}"
        for number, gloss in enumerate(glosses, 1):
            first = f"{number:5}. "
            yield textwrap.fill(gloss, width, initial_indent=first, subsequent_indent=" " * 7)
