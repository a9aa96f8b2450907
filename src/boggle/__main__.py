"""`python -m boggle` is the `boggle` command."""

from boggle.cli import start

if __name__ == "__main__":
    start.boggle()
