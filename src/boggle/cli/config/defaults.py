"""Saved settings as a command's defaults, and the flags that turn them off."""

import os
from contextlib import suppress
from functools import cache
from typing import Any, Final

import click
from click.core import ParameterSource

from boggle._system.folders import config_folder
from boggle.cli.config import keys
from boggle.cli.config.file import NAME, SettingsFile
from boggle.errors import BoggleError

NO_CONFIG: Final = "--no-config"
_IS_IGNORED: Final = "boggle.no_config"  # in the `meta` that all contexts share


def _ignore(ctx: click.Context, param: click.Parameter, asked: bool) -> None:
    if asked:
        ctx.meta[_IS_IGNORED] = True


no_config_option = click.option(
    NO_CONFIG,
    is_flag=True,
    expose_value=False,
    callback=_ignore,
    help="Ignore your saved settings and your own words. To turn off one saved switch, put no- "
    "before its name, or leave its no- out.",
)


def is_config_ignored() -> bool:
    return _IS_IGNORED in click.get_current_context().meta


def is_saved(name: str) -> bool:
    """Whether the running command's parameter `name` has its value from the saved settings."""
    return click.get_current_context().get_parameter_source(name) is ParameterSource.DEFAULT_MAP


def given_flags() -> list[str]:
    """The running command's flags that were typed, by their long names without the dashes."""
    context = click.get_current_context()
    return [
        keys.long_name(parameter)
        for parameter in context.command.params
        if isinstance(parameter, click.Option)
        and context.get_parameter_source(parameter.name or "") is ParameterSource.COMMANDLINE
    ]


@cache
def with_off_switches(command: click.Command) -> click.Command:
    """`command`, with --no-config and the opposite of each switch, such as --no-solo."""
    for name, option in keys.options_of(command).items():
        if option.is_flag:
            flags = [f"--{_opposite(name)}"]
            command.params.append(
                click.Option(flags, is_flag=True, hidden=True, expose_value=False)
            )
    return no_config_option(command)


def saved_defaults(name: str, command: click.Command, arguments: list[str]) -> dict[str, Any]:
    """The `default_map` for a run of the command `name` with these arguments."""
    folder = None if is_config_ignored() else config_folder()
    if folder is None or not os.path.exists(folder / NAME):  # noqa: PTH110 (Path may raise)
        return {}
    from boggle.cli.config.clashes import in_force  # a start without a file does without

    typed, options = _typed(command, arguments), keys.options_of(command)
    if typed.keys() & {"no-config", "help"}:
        return {}
    file = SettingsFile(folder)
    saved = saved_for(name, file, unchecked=set(typed))
    switched_on = {key: value for key, value in saved.items() if _opposite(key) not in typed}
    kept = in_force(name, switched_on, typed)
    return {str(options[key].name): value for key, value in kept.items()}


def saved_for(name: str, file: SettingsFile, unchecked: set[str]) -> dict[str, Any]:
    """What `file` has for the command `name`, by option. Others' tables are not looked into."""
    saved: dict[str, Any] = {}
    has_language = keys.LANGUAGE in keys.options_of(keys.command_named(name))
    # A table's own language comes after the one at the top, and so takes its place.
    for key, value in sorted(file.read().items(), key=lambda entry: "." in entry[0]):
        option = key.split(".", 1)[-1]
        with suppress(BoggleError) if option in unchecked else file.blamed(key):
            if (table := keys.table_of(key)) == name or (table is None and has_language):
                saved[option] = keys.checked(key, value, file.folder)
    return saved


def _opposite(name: str) -> str:
    return name.removeprefix("no-") if name.startswith("no-") else f"no-{name}"


def _typed(command: click.Command, arguments: list[str]) -> dict[str, Any]:
    """The command line as text, named as `clashes` names it. Its faults are told of later."""
    context = click.Context(command, click.get_current_context(), resilient_parsing=True)
    values, _, given = command.make_parser(context).parse_args([*arguments])
    typed = {}
    for parameter in given:
        value = values.get(str(parameter.name))
        if isinstance(parameter, click.Option):
            typed[keys.long_name(parameter)] = value
        elif value and isinstance(value, str | tuple):
            typed[str(parameter.name).upper()] = value
    return typed
