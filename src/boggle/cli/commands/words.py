"""`boggle words`: shows and changes the user's own words."""

from collections.abc import Iterator

import click

from boggle._text.phrases import counted, quoted
from boggle.cli import options
from boggle.cli.config.file import needed_folder
from boggle.cli.options.words import language_option
from boggle.cli.output import console
from boggle.cli.output.page import Page, print_lines
from boggle.cli.process import exits
from boggle.game.own_words import OwnLists
from boggle.language import ENGLISH, language_with_code

_EXAMPLES = """\b
Examples:
  boggle words allow rizz yeet
  boggle words ban tae
  boggle words forget tae"""


@click.command("words", cls=exits.Command, epilog=_EXAMPLES)
@click.argument(
    "action",
    type=click.Choice(["allow", "ban", "forget"], case_sensitive=False),
    required=False,
    metavar="[allow | ban | forget WORD...]",
)
@click.argument("typed", nargs=-1, metavar="")
@language_option("code", "Whose lists to use, as in de or Spanish. Each language has its own.")
@options.format_option("text", "json")
def command(
    action: str | None, typed: tuple[str, ...], code: str | None, output_format: str
) -> None:
    """Show the words that you have allowed and banned, or change them.

    They apply in play, serve, solve, check, referee, rack and study, unless -d names a word list.
    They never change which board a seed or a day gives.
    """
    language = language_with_code(code or ENGLISH.code)
    lists = OwnLists(needed_folder(), str(language.code), language.spelling)
    words = " ".join(typed).replace(",", " ").split()
    if action and not words:
        raise click.UsageError(f"the word is missing: give it after {action}.")
    if action == "allow":
        lists.allow(words)
    elif action == "ban":
        lists.ban(words)
    elif action == "forget":
        for word in lists.forget(words):
            console.note(f"{quoted(word)} was on neither of your {language.name} lists")

    if output_format == "json":
        allowed, banned = sorted(lists.allowed.words()), sorted(lists.banned.words())
        files = {"allowed": lists.allowed.name, "banned": lists.banned.name}
        console.print_json(
            {"language": language.code, "allowed": allowed, "banned": banned, "files": files}
        )
    elif action:
        allows, bans = (len(file.words()) for file in (lists.allowed, lists.banned))
        print_lines([f"In {language.name} you allow {counted(allows, 'word')}, and ban {bans:,}."])
    else:
        print_lines(_text(lists, language.name))


def _text(lists: OwnLists, language_name: str) -> Iterator[str]:
    page = Page()
    for title, file in ("Allowed", lists.allowed), ("Banned", lists.banned):
        yield f"{page.strong(f'{title} in {language_name}', 'cyan')} {page.faint(f'({file.name})')}"
        yield from page.columns(sorted(file.words()) or ["(none)"])
