"""The file of saved settings, as keys such as `play.size` and their TOML values."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Final

from boggle._system.folders import config_folder
from boggle._text.phrases import quoted
from boggle.errors import BoggleError, message_of

NAME: Final = "config.toml"


def needed_folder() -> Path:
    """The folder, for a command that cannot do without it."""
    if (folder := config_folder()) is None:
        raise BoggleError("there is no home folder: name one to use in BOGGLE_CONFIG_DIR")
    return folder


def tidy_key(key: str) -> str:
    """People write min_length for min-length, and some keep the flag's dashes."""
    return ".".join(part.strip(" -") for part in key.lower().replace("_", "-").split("."))


class SettingsFile:
    def __init__(self, folder: Path) -> None:
        from boggle.formats.edited_file import EditedFile  # a start without a file does without

        self.folder: Final = folder
        self._file = EditedFile(folder / NAME)
        self.name: Final = self._file.name

    def read(self) -> dict[str, Any]:
        settings: dict[str, Any] = {}
        for path, value in _entries(self._parsed(self._file.read())):
            if (key := tidy_key(".".join(path))) in settings:
                raise self._error(key, "it is there twice: keep one")
            settings[key] = value
        return settings

    def change(self, key: str, value: object) -> bool:
        """Save `value`, or for None no value. Returns whether `key` had one. Comments stay."""
        import tomlkit  # slow to import, and only needed to write

        from boggle.formats.edited_file import locked

        with locked(self.folder):
            text = self._file.read()
            paths = [p for p, _ in _entries(self._parsed(text)) if tidy_key(".".join(p)) == key]
            if value is None and not paths:
                return False
            document = tomlkit.parse(text.removesuffix("\n") + "\n" if text else "")
            for *tables, name in paths or [key.split(".")]:
                table: Any = document
                for wanted in tables:
                    table = table.setdefault(wanted, {})
                    if not isinstance(table, Mapping):
                        raise self._error(wanted, "it must be a table: unset it first")
                if value is None:
                    del table[name]
                else:
                    table[name] = value
            changed = tomlkit.dumps(document)
            if not paths:
                changed = _tidied(changed, tomlkit.dumps({key.split(".")[-1]: value}), text)
            self._parsed(changed)
            self._file.write(changed)
        return bool(paths)

    @contextmanager
    def blamed(self, key: str) -> Iterator[None]:
        """An error within this names the file and `key`."""
        try:
            yield
        except BoggleError as error:
            raise self._error(key, message_of(error)) from None

    def _error(self, key: str, problem: str) -> BoggleError:
        return BoggleError(f"{self.name}: {key}: " + problem)

    def _parsed(self, text: str) -> dict[str, Any]:
        import tomllib  # a start without a file does without

        try:
            return tomllib.loads(text)
        except RecursionError:
            raise BoggleError(f"{self.name} is nested too deeply: mend it") from None
        except ValueError as error:
            number = re.search(r"at line (\d+)", str(error))
            line = text.split("\n")[int(number[1]) - 1] if number else text.strip().split("\n")[-1]
            raise BoggleError(
                f"{self.name}: {quoted(line.strip())} is not valid TOML: {error}. "
                "Give each key once, with text in straight quotes, as in language = 'de'"
            ) from None


def _tidied(changed: str, new_line: str, text: str) -> str:
    """tomlkit puts a new line between the next table and the comments above it: move it up."""
    misplaced = re.search(rf"(?m)^(\n*(?:#.*\n)+){re.escape(new_line)}\n*(?=\[)", changed)
    if misplaced and misplaced[1] + "[" in text:
        return changed.replace(misplaced[0], new_line + misplaced[1], 1)
    return changed


def _entries(document: Mapping[str, Any]) -> Iterator[tuple[list[str], Any]]:
    for name, value in document.items():
        if isinstance(value, dict):
            yield from (([name, key], inner) for key, inner in value.items())
        else:
            yield [name], value
