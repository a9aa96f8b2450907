"""The parts of build_definitions.py: a reader for each source, and the forms of a word."""

Entry = tuple[str, str]  # a lemma and a part of speech
Glosses = dict[Entry, list[str]]
Levels = dict[str, int]  # the bundled words, each with its commonness
