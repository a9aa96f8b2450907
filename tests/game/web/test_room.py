"""The party, as a browser's socket meets it."""

import json

import pytest
from web_helpers import FIRST_BOARD, wait_until

import boggle
from boggle.game.history import store
from boggle.game.party.lobby import PARTY_SECONDS
from boggle.game.party.party import GRACE_SECONDS

HOST_COMMANDS = "terms", "add_computer", "remove", "lock", "start", "finish", "reset"


def start(served, host, *others):
    host.send("start")
    host.expect("countdown")
    served.skip_countdown()
    return [each.expect("playing") for each in (host, *others)]


def scores(results):
    return [(each["name"], each["score"], each["total"]) for each in results["standings"]]


def test_two_rounds(served, phone):
    ann, ben = phone(served.host, "Ann"), phone(served.guests, "Ben")
    assert [stage["board"]["text"] for stage in start(served, ann, ben)] == [FIRST_BOARD] * 2
    entries = ["soften", "pet", "PET", "cat", "so", "seo"]
    said = ["+3", "+1", "already found", "not on the board", "too short", "not in the word list"]
    assert list(map(ann.enter, entries)) == said
    assert ben.enter("pet") == "+1"
    ben.expect("counts", where=lambda counts: counts["words"] == {"1": 2, "2": 1})
    served.clock.skip(PARTY_SECONDS)
    results = ben.expect("results")
    words = {each["word"]: each for each in results["words"]}
    assert scores(results) == [("Ann", 3, 3), ("Ben", 0, 0)]
    assert [word for word in words if words[word]["is_cancelled"]] == ["pet"]
    assert results["longest"] == ["soften"]
    assert words["soften"]["path"] == [[0, 3], [0, 2], [1, 3], [2, 2], [3, 2], [3, 1]]
    assert words[results["unfound"][0]]["points"] == 3
    assert ben.enter("ten") == "Time is up."

    ann.send("terms", rows=5, cols=5, cancel_shared=False)
    board = start(served, ann, ben)[0]["board"]
    word = min(boggle.solve(board["text"]).words, key=len)
    assert (len(board["tiles"]), ann.enter(word), ben.enter(word)) == (5, "+1", "+1")
    ann.send("finish")
    assert scores(ben.expect("results")) == [("Ann", 1, 4), ("Ben", 1, 1)]
    assert served.log[-1] == "Round 2: Ann 1, Ben 1."
    assert store.load_rounds() == []


def test_nothing_of_the_solution_or_of_others_words_is_sent_before_the_end(served, phone):
    ann, ben = phone(served.host, "Ann"), phone(served.guests, "Ben")
    ann.send("add_computer", level="perfect")
    ann.send("start")
    assert set(ben.expect("countdown")) == {"type", "round", "seconds_left"}
    served.skip_countdown()
    ann.expect("playing")
    ann.enter("soften")
    ben.expect("counts", where=lambda counts: counts["words"].get("1"))
    watcher = phone(served.guests)
    watcher.expect("playing")
    heard = json.dumps([ben.heard, watcher.heard])
    assert [word for word in boggle.solve(FIRST_BOARD) if f'"{word}"' in heard] == []


def test_the_countdown_traces_no_letter(served, phone):
    ann = phone(served.host, "Ann")
    ann.send("start")
    ann.expect("countdown")
    served.clock.skip(-60)
    ann.send("trace", text="s")
    assert ann.expect("trace")["path"] == []


@pytest.mark.parametrize("role", ["host", "guests"])
def test_a_token_brings_back_the_seat_and_its_words(served, phone, role):
    host, ben = phone(served.host), phone(getattr(served, role), "Ben")
    start(served, host, ben)
    ben.enter("pet")
    ben.socket.close()
    host.expect("roster", where=lambda roster: roster["players"][0]["is_away"])
    served.clock.skip(30)
    back = phone(getattr(served, role), token=ben.seat["token"])
    stage = back.expect("playing")
    assert (back.seat, stage["found"]) == (ben.seat, [["pet", 1]])
    assert stage["seconds_left"] <= PARTY_SECONDS - 30
    assert back.enter("pet") == "already found"
    assert phone(served.guests, token="a-guess").seat["number"] is None


def test_a_word_of_an_earlier_round_is_too_late(served, phone):
    ann = phone(served.host, "Ann")
    start(served, ann)
    assert ann.refusal("word", round=0, text="pet") == "Time is up."


def test_only_the_hosts_address_gives_the_hosts_powers(served, phone):
    host = phone(served.host, "Ann")
    guest = phone(served.guests, token=host.seat["token"])
    for kind in HOST_COMMANDS:
        assert "Only the host" in guest.refusal(kind, level="easy", number=1)
    assert served.addresses.host_secret not in json.dumps(guest.heard + host.heard)


def test_a_player_who_has_left_holds_no_one_up(serve, phone):
    served = serve(seconds=0)
    ann, ben = phone(served.host, "Ann"), phone(served.guests, "Ben")
    start(served, ann, ben)
    ben.enter("pet")
    ben.socket.close()
    ann.send("done", round=1, is_done=True)
    ann.expect("roster", where=lambda r: r["players"][0]["is_done"] and r["players"][1]["is_away"])
    served.clock.skip(GRACE_SECONDS)
    assert scores(ann.expect("results")) == [("Ben", 1, 1), ("Ann", 0, 0)]


def test_a_removed_player_is_told_and_a_lock_keeps_them_out(served, phone):
    host, ben, cy = phone(served.host), phone(served.guests, "Ben"), phone(served.guests, "Cy")
    start(served, host, ben, cy)
    host.send("remove", number=ben.seat["number"])
    host.send("lock", is_locked=True)
    unseated = {"type": "seat", "number": None, "token": None, "is_removed": True}
    assert ben.expect("seat") == unseated
    ben.expect("roster", where=lambda roster: roster["is_locked"])
    ben.send("join", name="Ben")
    assert ben.expect("refusal")["kind"] == "locked"
    assert phone(served.guests, token=ben.seat["token"]).seat == unseated
    assert phone(served.guests, token=cy.seat["token"]).seat == cy.seat
    cy.send("leave")
    assert cy.expect("seat") == unseated | {"is_removed": False}


def test_the_results_follow_a_rename_and_a_removal(served, phone):
    ann, ben = phone(served.host, "Ann"), phone(served.guests, "Ben")
    start(served, ann, ben)
    ben.enter("soften")
    ann.send("finish")
    ann.expect("results")
    ben.send("join", name="ann")
    notice = ben.expect("notice")
    assert (notice["kind"], notice["facts"]) == ("name_taken", {"name": "ann (2)"})
    assert scores(ann.expect("results")) == [("ann (2)", 3, 3), ("Ann", 0, 0)]
    ann.send("remove", number=ben.seat["number"])
    results = ann.expect("results")
    assert (scores(results), results["longest"]) == ([("Ann", 0, 0)], [])


def test_the_host_learns_whether_any_word_is_known_to_be_everyday(serve, phone):
    for words, knows in (None, True), (boggle.Lexicon(["кот", "ток"]), False):
        welcome = phone(serve(lexicon=words or boggle.Lexicon.default()).host).heard[0]
        assert welcome["knows_everyday_words"] is knows


def test_a_second_start_is_no_error_and_no_second_round(served, phone):
    ann = phone(served.host, "Ann")
    for kind in "start", "start", "ping":
        ann.send(kind)
    assert ann.expect("refusal", "clock")["type"] == "clock"
    assert served.room.party.round_number == 1


def test_a_teams_finds_reach_every_screen(served, phone):
    ann, ben, screen = phone(served.host, "Ann"), phone(served.guests, "Ben"), phone(served.guests)
    ann.send("terms", together=True, goal="everyday")
    start(served, ann, ben)
    said = ann.enter("soften"), ben.enter("soften"), ben.enter("pet")
    assert said == ("+3", "already found", "+1")
    team = screen.expect("counts", where=lambda counts: counts["words"].get("2"))["team"]
    assert (team["finds"], team["word_count"]) == ([["soften", 3, 1], ["pet", 1, 2]], 2)
    ann.send("finish")
    results = screen.expect("results")
    assert [each["team_percent"] for each in results["standings"]] == [75, 25]
    assert (results["team"]["score"], results["goal"]) == (4, "everyday")


@pytest.mark.parametrize("levels", [[], ["hard"], ["adaptive", "perfect"]])
def test_the_hosts_own_round_goes_into_the_history(served, phone, levels):
    ann = phone(served.host, "Ann")
    for level in levels:
        ann.send("add_computer", level=level)
    start(served, ann)
    ann.enter("soften")
    ann.send("done", round=1, is_done=True)
    assert ann.expect("notice")["text"].startswith("Saved")
    (past,) = store.load_rounds()
    assert (past.level, past.words, past.seconds) == (["solo", *levels][-1], ("soften",), 120)
    assert past.even_pace


def test_a_guests_own_round_stays_out_of_the_hosts_history(served, phone):
    host, ben = phone(served.host), phone(served.guests, "Ben")
    start(served, host, ben)
    host.send("finish")
    ben.expect("results")
    served.stop()  # which waits for anything that is being saved
    assert store.load_rounds() == []


def test_a_history_out_of_reach_does_not_stop_the_party(served, phone, tmp_path):
    (tmp_path / "data").write_text("a file where the folder should be", "utf-8")
    ann = phone(served.host, "Ann")
    start(served, ann)
    ann.send("finish")
    assert "could not be saved" in ann.expect("notice")["text"]
    assert served.log[-1].startswith("warning: ")
    start(served, ann)


def test_tiles_carry_their_values_and_bonuses(serve, phone):
    served = serve(rules="ruzzle")
    ann = phone(served.host, "Ann")
    tiles = [tile for row in start(served, ann)[0]["board"]["tiles"] for tile in row]
    board = served.room.party.round.board
    values = boggle.RULES["ruzzle"].letter_values
    assert [tile["value"] for tile in tiles] == [str(values[tile["text"]]) for tile in tiles]
    assert {divmod(at, 4): t["bonus"] for at, t in enumerate(tiles) if t["bonus"]} == board.bonuses
    solution = boggle.solve(board, rules="ruzzle")
    best = max(solution, key=solution.points)
    assert ann.enter(best) == f"+{solution.points(best)}"


def test_the_terminal_says_how_many_scores_it_leaves_out(served, phone):
    host = phone(served.host, "Ann")
    for name in "BCDEFG":
        phone(served.guests, name)
    start(served, host)
    host.send("finish")
    wait_until(lambda: served.log[-1].startswith("Round 1"))
    assert served.log[-1].endswith(" 0, and 2 more.")


def test_a_name_cannot_act_on_the_hosts_terminal(served, phone):
    phone(served.guests, "\x1b]0;x\x07a\r\nb\x9b")
    wait_until(lambda: served.log)
    assert served.log == ["]0;xa b has joined."]


def test_the_end_of_the_server_is_told(served, phone):
    ben = phone(served.guests, "Ben")
    served.stop()
    assert "ended" in ben.expect("goodbye")["text"]
