"""The terms of a round: everything but the board."""

import shlex
from dataclasses import dataclass

from boggle.board import Board
from boggle.rules import RULES, Rules, resolve_rules


@dataclass(frozen=True)
class Settings:
    rules: Rules = RULES["standard"]
    seconds: int = 60  # 0 is untimed
    level: str = "medium"
    fold_accents: bool = False
    word_list_arguments: tuple[str, ...] = ()  # the flags that chose the lexicon
    max_steps: int | None = None

    def share_command(self, board: Board) -> str:
        """The shell command that plays `board` on these terms. It leaves out the defaults."""
        usual = Settings()
        command = ["boggle", "play", "--board", board.compact]
        for flag, value, default in (
            ("--rules", self.rules.name, usual.rules.name),
            ("--min-length", self.rules.min_length, resolve_rules(self.rules.name).min_length),
            ("--seconds", self.seconds, usual.seconds),
            ("--level", self.level, usual.level),
            ("--max-steps", self.max_steps, usual.max_steps),
        ):
            if value != default:
                command += [flag, str(value)]
        return shlex.join([*command, *self.word_list_arguments])
