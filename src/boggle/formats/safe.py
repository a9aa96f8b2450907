"""Keeps users' text from acting on the terminal that shows it."""


def printable(text: str) -> str:
    """`text` on one line, with escapes and other invisible characters spelled out."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
