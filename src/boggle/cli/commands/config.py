"""`boggle config`: shows and changes the saved settings."""

import json
from pathlib import Path

import click

from boggle._text.phrases import printable
from boggle.cli import options
from boggle.cli.config import keys
from boggle.cli.config.clashes import in_force
from boggle.cli.config.defaults import saved_for
from boggle.cli.config.file import SettingsFile, needed_folder, tidy_key
from boggle.cli.output import console
from boggle.cli.output.page import print_lines
from boggle.cli.process import exits
from boggle.errors import BoggleError, message_of

_EXAMPLES = """\b
Examples:
  boggle config set language de
  boggle config set play.size 5
  boggle config set play.solo true
  boggle config unset play.size"""


@click.command("config", cls=exits.Command, epilog=_EXAMPLES)
@click.argument(
    "action",
    type=click.Choice(["set", "unset"], case_sensitive=False),
    required=False,
    metavar="[set KEY VALUE | unset KEY]",
)
@click.argument("key", required=False, metavar="")
@click.argument("values", nargs=-1, metavar="")
@options.format_option("text", "json")
def command(
    action: str | None, key: str | None, values: tuple[str, ...], output_format: str
) -> None:
    """Show the saved settings and the name of their file, or change one.

    KEY is language, which is for every command, or a command and one of its options, as in
    play.size. A switch takes true or false. A flag always beats a saved setting.
    """
    file = SettingsFile(needed_folder())
    if action is None:
        _show(file, output_format)
    elif key is None or bool(values) != (action == "set"):
        raise click.UsageError("write set KEY VALUE or unset KEY, as in set play.size 5.")
    elif action == "set":
        _set(file, tidy_key(key), [*values])
    elif not file.change(tidy_key(key), None):
        with file.blamed(tidy_key(key)):
            keys.option_for(tidy_key(key))  # which refuses a key that can never be set
        console.note(f"{key} was not set")


def _show(file: SettingsFile, output_format: str) -> None:
    settings = file.read()
    for key, value in settings.items():
        with file.blamed(key):
            keys.checked(key, value, file.folder)
    shown = json.loads(json.dumps(settings, default=str))  # TOML has dates too
    if output_format == "json":
        console.print_json({"file": file.name, "settings": shown})
        return
    lines = [f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in shown.items()]
    nothing = "# Nothing is saved. Try: boggle config set play.size 5"
    print_lines(map(printable, [f"# {file.name}", *(lines or [nothing])]))


def _set(file: SettingsFile, key: str, texts: list[str]) -> None:
    with file.blamed(key):
        value = keys.checked(key, texts, Path.cwd())
    file.change(key, keys.as_toml(value))
    if table := keys.table_of(key):
        _note_idle_settings(file, table)


def _note_idle_settings(file: SettingsFile, table: str) -> None:
    try:
        saved = saved_for(table, file, unchecked=set())
    except BoggleError as error:
        console.note(message_of(error), "warning")
        return
    kept = in_force(table, saved, {"TILES": "any"} if table == "rack" else {})
    for name in (name for name, value in saved.items() if value and name not in kept):
        console.note(
            f"{table}.{name} has no effect for now: it clashes with another setting, or needs one"
        )
