"""What the server tells the solver page."""

import json

import pytest
from web_helpers import FIRST_BOARD, get

import boggle
from boggle.game.party.solver_page import MOST_WORDS
from boggle.language import ENGLISH


def ask(served, board, **query):
    return json.loads(get(served.guests + "solve", board=board, **query).body)


def test_the_best_words_are_the_solvers(site):
    bonus = "dw,.,.,./.,tl,.,./.,.,.,./.,.,.,tw"
    solution = boggle.solve(boggle.Board("pers/latg/sine/ters", bonuses=bonus), rules="ruzzle")
    answer = ask(site, "PERS\nLATG\nSINE\nTERS", rules="ruzzle", bonus=bonus)
    assert (answer["word_count"], answer["score"]) == (len(solution), solution.score)
    best_points = sorted(map(solution.points, solution), reverse=True)[:MOST_WORDS]
    assert [each["points"] for each in answer["words"]] == best_points
    for each in answer["words"]:
        assert list(map(tuple, each["path"])) == solution.cells(each["word"])


@pytest.mark.parametrize(("rules", "face"), [("standard", "Qu"), ("ruzzle", "Q")])
def test_the_rules_say_what_a_q_is(site, rules, face):
    assert ask(site, "qi/te", rules=rules)["board"]["tiles"][0][0]["face"] == face


def test_a_board_reads_as_it_stands_at_each_stage_of_typing(site):
    letters = "sizerowsgridname"
    for typed in range(1, 17):
        text = "/".join(letters[:typed].ljust(16, ".")[at : at + 4] for at in range(0, 16, 4))
        assert ask(site, text)["board"]["text"] == text


@pytest.mark.parametrize(
    ("board", "query", "reason"),
    [
        ("", {}, "empty"),
        ("ab/c1", {}, "not a letter"),
        ("/".join(["abcdefghi"] * 9), {}, "1 to 8 rows"),
        ("a" * 3000, {}, "2,000 characters"),
        ("ca/ts", {"start": "-1"}, "whole number"),
        ("ca/ts", {"rules": "chess"}, "no rules called"),
        ("ca/ts", {"rules": "ruzzle", "bonus": "dw"}, "bonuses has 1 row"),
        ("ca/ts", {"bonus": "dw,./.,."}, "letter values"),
        ("/".join(["????????"] * 8), {"rules": "ruzzle"}, "too many paths"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_question_past_the_limits_gets_its_reason(site, board, query, reason):
    answer = ask(site, board, **query)
    assert reason in answer["refusal"]
    assert "words" not in answer


def test_a_board_is_never_the_name_of_a_file(site, tmp_path):
    (tmp_path / "board.txt").write_text("ca/ts", "utf-8")
    assert "words" not in ask(site, str(tmp_path / "board.txt"))


def test_the_running_rounds_board_is_not_solved_until_its_end(served, phone):
    ann = phone(served.host, "Ann")
    ann.send("start")
    served.skip_countdown()
    ann.expect("playing")
    for turns in range(4):
        answer = ask(served, boggle.Board(FIRST_BOARD).rotated(turns).compact, rules="letters")
        assert set(answer) == {"board", "refusal", "kind", "facts", "language"}
        assert answer["kind"] == "in_play"
    assert ask(served, "pers/latg/sine/ters")["words"]
    ann.send("finish")
    ann.expect("results")
    assert ask(served, FIRST_BOARD)["words"][0]["word"] == "soften"


@pytest.mark.parametrize("family", [False, True])
def test_a_family_party_is_shown_no_hidden_word(serve, family):
    hidden = min(w for w in ENGLISH.hidden_words if len(w) == 4 and w in boggle.Lexicon.default())
    words = ask(serve(family=family), f"{hidden[:2]}/{hidden[2:]}")["words"]
    assert (hidden not in [each["word"] for each in words]) is family


def test_the_solvers_address_never_holds_the_hosts_secret(site):
    moved = get(site.host + "solver", board="cats").getheader("Location")
    assert moved == f"/{site.addresses.guest_secret}/solver?board=cats"


def test_definitions(site):
    def headings(word):
        return dict(json.loads(get(site.guests + "define", word=word).body)["headings"])

    assert "mountain lake" in headings("tarns")["tarn, noun (WordNet 3.0)"][0]
    assert headings("../x") == {}


def test_a_word_of_another_language_gets_no_english_meaning(serve):
    served = serve(lexicon=boggle.Lexicon(["chat", "chien", "oiseau", "cheval", "vache"]))
    assert json.loads(get(served.guests + "define", word="chat").body)["headings"] == []


def test_all_the_words_come_a_part_at_a_time_with_the_rare_ones_marked(site):
    board, lexicon = "pers/latg/sine/ters", boggle.Lexicon.default()
    every, everyday = (set(boggle.solve(board, words)) for words in (lexicon, lexicon.common()))
    for wanted, only in (every, 0), (everyday, 1):
        starts = range(0, len(wanted) + MOST_WORDS, MOST_WORDS)
        parts = [ask(site, board, start=start, everyday=only) for start in starts]
        words = [each for part in parts for each in part["words"]]
        assert sorted(each["word"] for each in words) == sorted(wanted)
        assert words == sorted(words, key=lambda each: -each["points"])
        assert {each["word"] for each in words if each["is_common"]} == everyday
        assert (parts[0]["word_count"], parts[0]["rare_count"]) == (
            len(wanted),
            len(every - everyday),
        )


def test_no_word_is_rare_in_a_list_whose_commonness_is_unknown(serve):
    served = serve(lexicon=boggle.Lexicon(["chat", "chien", "oiseau", "cheval", "vache"]))
    answer = ask(served, "chi/.ne", everyday=1)
    assert ([each["word"] for each in answer["words"]], answer["rare_count"]) == (["chien"], 0)


def read(site, text, rows=4, cols=4):
    return json.loads(get(site.guests + "read", board=text, rows=rows, cols=cols).body)


@pytest.mark.parametrize(
    ("text", "size", "board"),
    [
        ("\n".join("PERSLATGSINETERS"), (4, 4), "pers/latg/sine/ters"),
        ("\r\n\r\n".join("PERSLATGSINETERS"), (5, 5), "pers/latg/sine/ters"),
        ("\n".join([*"ABCDEFGHIJ", "Th", "Qu"]), (3, 4), "abcd/efgh/ij[th][qu]"),
        ("abcdefghijkl", (3, 4), "abcd/efgh/ijkl"),
        ("abc def", (4, 4), "abc/def"),
        ("a\nb\nc", (4, 4), "a/b/c"),
        ("\tA\tB\r\nC\t\tD\r\n\t\t\r\nE\tF\t\r\n", (4, 4), ".ab/c.d/.../ef."),
        ("A\t\n\tB\n", (4, 4), "a./.b"),
        ("\tab\n\tcd", (4, 4), "ab/cd"),
        ("Q Qu\n[q] [a/o]", (4, 4), "q[qu]/[q][a/o]"),
    ],
)
def test_text_is_read_as_it_was_copied(site, text, size, board):
    answer = read(site, text, *size)
    assert "/".join("".join(cell["source"] for cell in row) for row in answer["cells"]) == board
    assert answer["notes"] == []


@pytest.mark.parametrize(
    ("text", "kind", "fact"),
    [
        ("abcdefghijkl", "no_shape", "12 tiles"),
        ("\n".join("abcdefghijk"), "no_shape", "11 tiles"),
        ("ab/cd\nef/gh", "several_boards", "one board"),
        ("abcdefghi/abcdefghi", "too_large", "2×9"),
        ("a" * 3000, "too_long", "2,000"),
        ("a\tb\tc\nd\te", "other", "'d e'"),
        ("a\t{0}\nd\te", "other", "not a letter"),
    ],
    ids=lambda value: value[:20],
)
def test_text_is_refused_in_the_words_of_the_page(site, text, kind, fact):
    answer = read(site, text)
    assert answer["kind"] == kind
    assert fact in answer["refusal"]
    assert not any(sign in answer["refusal"] for sign in ("\\", "=", "boggle "))


def test_notes_go_to_the_page_and_not_to_the_hosts_terminal(site, recwarn):
    text = "My board:\nab\ncd"
    [note] = read(site, text)["notes"]
    assert "'My board:'" in note["text"]
    assert ask(site, text)["board"]["text"] == "ab/cd"
    assert not [each for each in recwarn if "My board" in str(each.message)]
    answer = read(site, '{"board": ["ab", "cd"], "bonuses": {"0,1": "3w"}, "values": {"a": 9}}')
    assert answer["cells"][0][1]["bonus"] == "tw"
    assert [note["kind"] for note in answer["notes"]] == ["values_dropped"]


def test_the_page_is_told_how_the_partys_language_spells(serve, tmp_path):
    (tmp_path / "words.txt").write_text("Bär\n", "utf-8")
    served = serve(lexicon=boggle.Lexicon.from_file(tmp_path / "words.txt", language="de"))
    [find] = ask(served, "ba/er")["words"]
    assert (find["word"], find["spellings"]) == ("baer", ["Bär"])
    served = serve(lexicon=boggle.Lexicon.from_file(tmp_path / "words.txt", language="pl"))
    for rules in json.loads(get(served.guests + "rules").body):
        assert rules["has_plain_q"]
        assert ask(served, "qa/er", rules=rules["name"])["board"]["tiles"][0][0]["face"] == "Q"
