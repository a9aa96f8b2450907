"""Where the programs start. Each takes Ctrl-C in hand before its slow imports."""

from boggle.cli.process.interrupts import exit_on_interrupt


def boggle() -> None:
    exit_on_interrupt()
    from boggle.cli.main import main

    main()


def wbc() -> None:
    exit_on_interrupt()
    from boggle.cli.wbc import main

    main()
