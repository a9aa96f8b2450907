"""`boggle languages`: what `--language` takes."""

from collections.abc import Iterator

import click

from boggle._text.phrases import printable
from boggle.cli import options
from boggle.cli.output import console
from boggle.cli.output.page import Page, print_lines
from boggle.cli.process import exits
from boggle.errors import WordListError
from boggle.language import Language, languages


@click.command("languages", cls=exits.Command, epilog="\b\nExample:\n  boggle languages")
@options.format_option("text", "json")
def command(output_format: str) -> None:
    """List the languages that --language takes, with their word counts and their sources."""
    if output_format == "json":
        console.print_json({"languages": [*map(_as_json, languages())]})
    else:
        print_lines(line for language in languages() for line in _lines(language))


def _as_json(language: Language) -> dict[str, object]:
    return {
        "code": language.code,
        "name": language.name,
        "word_count": language.facts.get("word_count"),
        "bundled": language.is_bundled,
    }


def _lines(language: Language) -> Iterator[str]:
    page = Page()
    names = ", ".join(dict.fromkeys([language.name, language.facts["own_name"]]))
    yield f"{page.strong(f'{language.code}  {names}', 'cyan')}: {_words(language)}"
    for source in language.facts["sources"]:
        yield page.faint("    {gives}: {name}, by {by} ({licence})".format_map(source))


def _words(language: Language) -> str:
    if language.is_bundled:
        return f"{language.facts['word_count']:,} words"
    try:
        return f"the words of {printable(language.installed_list())}"
    except WordListError:
        return f"no words yet; {language.facts['installed']['advice']}"
