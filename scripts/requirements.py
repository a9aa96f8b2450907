"""Prints what the package and the named extras or groups require, in the form that pip reads.

With these alone an environment is ready for a build that was made outside it.
"""

import argparse
import tomllib
from pathlib import Path

PROJECT = Path(__file__).parent.parent / "pyproject.toml"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*")
    parser.add_argument("--oldest", action="store_true", help="pin each to its lower bound")
    arguments = parser.parse_args()

    settings = tomllib.loads(PROJECT.read_text("utf-8"))
    groups = settings["project"]["optional-dependencies"] | settings["dependency-groups"]
    groups["build"] = settings["build-system"]["requires"]
    wanted = [settings["project"]["dependencies"], *(groups[name] for name in arguments.groups)]
    for requirement in sorted({each for group in wanted for each in group}):
        print(requirement.replace(">=", "==") if arguments.oldest else requirement)


if __name__ == "__main__":
    main()
