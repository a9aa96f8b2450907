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
        assert set(answer) == {"board", "refusal"}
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

    assert "mountain lake" in headings("tarns")["tarn, noun"][0]
    assert headings("../x") == {}


def test_a_word_of_another_language_gets_no_english_meaning(serve):
    served = serve(lexicon=boggle.Lexicon(["chat", "chien", "oiseau", "cheval", "vache"]))
    assert json.loads(get(served.guests + "define", word="chat").body) == {"headings": []}
