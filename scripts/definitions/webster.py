r"""Read the 1913 Webster out of GCIDE, as Debian's `dict-gcide` has it.

GCIDE adds to that dictionary, under the GPL. It ends each paragraph with its source, so only senses
that end in a bare [1913 Webster] are taken, and of those only the definition. An entry looks so:

    Rede \Rede\, n. [See {Read}, n.]
       1. (Law) Advice; counsel; as, a good rede. [Obs. or Scot.] --Burns.
          [1913 Webster]
"""

import gzip
import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterator
from pathlib import Path

from boggle.language import ENGLISH
from definitions import Entry, Glosses, Levels

MARK = "[1913 Webster]"
MOST_SENSES = 3
LONGEST_GLOSS = 300
PARTS = {
    "n": "noun",
    "v": "verb",
    "imp": "verb",
    "p": "verb",
    "a": "adjective",
    "adv": "adverb",
    "prep": "preposition",
    "conj": "conjunction",
    "pron": "pronoun",
    "interj": "interjection",
}
OLD_LABELS = {"obsolete": r"\bobs", "archaic": r"\barchaic"}
LABELS = OLD_LABELS | {
    "rare": r"\br\.|\brare",
    "poetic": r"\bpoet",
    "Scottish": r"\bscot",
    "dialect": r"\bprov|\blocal|\bdial",
    "informal": r"\bcoll|\bslang|\bcant\b",
}
# The dictionary speaks of peoples, faiths, women and the disabled as its time did. This errs on the
# side of leaving out, since a missing sense does less harm. Model-labelled.
OFFENSIVE = re.compile(
    r"""\b(
    contempt|reproach|opprobri|derisi|disparag|derogat|offensive\ (term|name|word)|nickname|obscen
    |negr[oei]|nigg|mulatt|quadroon|octoroon|half-(breed|caste|blood)|mixed\ (blood|race)|darky
    |(black|colored|white|red|yellow)\ (m[ae]n|wom[ae]n|person|people|race)|blacks\b|blackamoor
    |races?\ of\ (m[ae]n|people)|(a|the|lower|inferior|dark|native|human)\ races?\ (of|inhab|which)
    |savages|savage\ (tribe|race|people|nation)|barbar(ous|ian)|civilized|uncivilized|aborigin
    |tribes?\ (of\ (\w+\ )*indians|inhabit)|indians\b|squaw|hottentot|kaf+ir|bushm[ae]n|cool(y|ie)
    |chinam[ae]n|es[kq]u?im|g[iy]ps[iy]|jew\b|jewess|mongol|caucasian|ethiop
    |heathen|infidel|idolat|m[oa]hamm|mahomet|mussulm|papist|popish|popery|romish|romanist
    |idiot|imbecil|lunatic|cretin|cripple|dumb\ person|deformed\ person|effemina|unmanly|womanish
    |sodom|unnatural\ (lust|purpose|crime)|pervers?ion\ of\ the\ sex|homosex|catamite|self-pollut
    |harlot|strumpet|whor(e|ish)|prostitut|courtesan|wench|slut|slattern|lewd|huss(y|ies)|bawd
    |unchast|wanton|(said|applied)\ (of|to)\ (a\ )?wom[ae]n|shrew(ish|,|;)|virago|termagant
    |(loose|wanton|low|worthless|vicious|dirty|ugly|old|scolding|coarse|fat),?\ (\w+\ )?(woman|girl)
    )""",
    re.VERBOSE,
)
BRACKETS = r"\[(?:[^][]|\[(?:[^][]|\[[^][]*\])*\])*\]"
# Headwords with their pronunciations, the parts of speech, then inflections and etymology.
HEADING = re.compile(
    r"(?P<words>(?:[^\\.]{1,40}\\[^\\]+\\(?:[ ,]*\([^()]*\))*)+)[ ,.;]*"
    r"(?P<parts>(?:(?:[a-z]{1,6}\.|&|or\b)[ ,]*)*)"
    rf"(?:[ ,.;]|{BRACKETS}|(?:[A-Z]\w{{0,3}}\. )?(?:pl|sing|fem)\.(?: [A-Z]\w*\.)?"
    r"(?:(?:[ ,]|or|[A-Z]\w*\. )*\{[^}]*\}(?: \([^()]*\))?)+)*"
)
GRAMMAR = {
    "imp. & p. p.": "past tense and past participle",
    "imp.": "past tense",
    "pl.": "plural",
    "p. p.": "past participle",
    "p. pr.": "present participle",
}
ABBREVIATIONS = r"(?<!\b[A-Z])(?<!\b[ie])(?<!\bSt)(?<!\besp)(?<!\bEsp)(?<!\bviz)(?<!\be\. g)"
REFERENCE = re.compile(r"(?:see|same as) ([a-z]+)(?:, [a-z])?$", re.IGNORECASE)


def read_glosses(path: Path, levels: Levels, known: Container[Entry]) -> Glosses:
    """The first few senses of each entry that is not `known`. Those old even in 1913 are last."""
    text = gzip.decompress(path.read_bytes()).decode("latin-1")

    def is_wanted(entry: Entry) -> bool:
        return entry[0] in levels and entry not in known and entry[0] not in ENGLISH.hidden_words

    senses: Glosses = defaultdict(list)
    for article in re.split(r"\n\n(?=\S)", text):
        for entry, gloss in read_article(article, is_wanted):
            senses[entry].append(gloss)
    chosen = {}
    for (word, part), glosses in senses.items():
        whole = (with_reference(gloss, part, senses, known) for gloss in glosses)
        if fit := [gloss for gloss in dict.fromkeys(whole) if gloss]:
            chosen[word, part] = sorted(fit, key=is_old)[:MOST_SENSES]
    return chosen


def is_old(gloss: str) -> bool:
    return gloss.startswith(tuple(f"({label}" for label in OLD_LABELS))


def read_article(article: str, is_wanted: Callable[[Entry], bool]) -> Iterator[tuple[Entry, str]]:
    paragraphs = (" ".join(each.split()) for each in re.split(r"\n\n|\n(?=   1\. )", article))
    first = next(paragraphs)  # most articles are dropped on this one alone
    if not (heading := HEADING.match(first)):
        return
    grammar, body = heading["parts"].strip(), first[heading.end() :]
    if not (part := PARTS.get(grammar.removeprefix("obs. ").partition(".")[0])):
        return
    words = re.findall(r"(?:^|[,)\\] (?:or )?)([A-Z][a-z]+) \\", heading["words"])
    if "written" not in article.lower() and not any(
        is_wanted((word.lower(), part)) for word in words
    ):
        return
    numbered = [found[1] for each in paragraphs if (found := re.match(r"\d+\. (.*)", each))]
    if body.startswith("of {"):  # "imp. of {Sit}", which the heading has cut in two
        form = grammar.removeprefix("obs. ")
        body = f"{GRAMMAR[form]} {body}" if form in GRAMMAR else ""
    # What stands before the first number, such as [Obs.], holds for every sense.
    shared = first[heading.end("parts") : None if numbered else heading.end()]
    shared = " ".join(re.findall(r"\[[^][{}]{1,25}\]", shared)) + " [Obs.]" * ("obs." in grammar)
    for sense in numbered or [body]:
        definition, mark, _ = sense.partition(MARK)
        if mark and (gloss := as_gloss(definition, shared)):
            others = re.findall(r"\[(?:Written also|Also written) ([^][]*)\]", definition)
            for word in words + re.findall(r"\{([a-z]+)\}", " ".join(others)):
                if is_wanted(entry := (word.lower(), part)):
                    yield entry, gloss


def as_gloss(sense: str, shared: str) -> str | None:
    """The first sentence of `sense`, without examples. None if it is rude or incomplete."""
    text = re.sub(r"\[(ae|oe)\]|\[[\"'`^~=,]([a-z])\]", lambda found: found[1] or found[2], sense)
    notes = " ".join([*re.findall(r"\[[^][{}]{1,40}\]", text), shared]).lower()
    if OFFENSIVE.search(text.lower()) or re.search(r"\[(low|vulgar)", notes):
        return None
    text = re.sub(r"^(\([^()]*\)[ .]*|\[[^][]*\] *|pl\. (?!of)|sing\. )*", "", text)  # its field
    text = re.sub(r"^(Hence|Specifically|Also|Especially|Esp\.|Fig\.)[,:]* ", "", text)
    text = re.split(rf"{ABBREVIATIONS}\.(?: |$)|[;,:] as,|; as in| --[A-Z]| \([b-z]\) ", text)[0]
    text = re.sub(r"\{([A-Z][a-z]+)\}$", lambda found: found[1].lower(), text)
    text = re.sub(r"[{}]", "", re.sub(r"[;,]? -- ?", "; ", text)).strip(" ;,")
    is_whole = re.fullmatch(r"[A-Za-z][\w ,;:'()/.-]+[\w)]", text) and len(text) <= LONGEST_GLOSS
    is_pointer = re.match(r"(See|Same as|Cf|Syn|Note)\b", text) and not REFERENCE.match(text)
    if not is_whole or is_pointer or text.count("(") != text.count(")"):
        return None
    if ENGLISH.hidden_words.intersection(re.findall("[a-z]+", text.lower())):
        return None
    labels = ", ".join(label for label, pattern in LABELS.items() if re.search(pattern, notes))
    return f"({labels}) " * bool(labels) + text[0].lower() + text[1:]


def with_reference(gloss: str, part: str, senses: Glosses, known: Container[Entry]) -> str | None:
    """`gloss`, where "see eyot" becomes "same as eyot". None if that word has no entry."""
    if not (reference := REFERENCE.search(gloss)):
        return gloss
    target = reference[1].lower()
    pointer = f"{gloss[: reference.start()]}same as {target}"
    meanings = [each for each in senses.get((target, part), ()) if not REFERENCE.search(each)]
    if len(meanings) == 1 and not meanings[0].startswith("("):
        return f"{pointer}: {meanings[0]}"
    return pointer if meanings or (target, part) in known else None
