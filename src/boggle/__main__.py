"""`python -m boggle` is the `boggle` command."""

from boggle.cli.main import main

if __name__ == "__main__":
    main()
