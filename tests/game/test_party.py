import pytest

from boggle import Board, BoggleError, Lexicon, LimitError
from boggle.game import Computer, Round, Settings
from boggle.game.dealer import Dealer
from boggle.game.history.store import load_rounds
from boggle.game.party.lobby import Lobby
from boggle.game.party.party import (
    COUNTDOWN_SECONDS,
    GRACE_SECONDS,
    MOST_COMPUTERS,
    MOST_PEOPLE,
    Party,
)
from boggle.game.party.solver_page import Question, answer, gives_away
from boggle.generate.rolling.family import is_family_board
from boggle.language import ENGLISH

BOARD = "pers/latg/sine/ters"


class Table:
    def __init__(self, *names):
        self.now = 0.0
        self.party = Party(lambda: self.now)
        self.seats = [self.party.join(name) for name in names]

    def wait(self, seconds):
        self.now += seconds
        self.party.advance()
        return self.party.phase

    def begin(self, board=BOARD, words=None, together=False, **settings):
        computers = [Computer(seat.level, name=seat.name) for seat in self.party.computers]
        round_ = Round(
            board,
            words and Lexicon(words),
            Settings(**settings),
            computers=[] if together else computers,
            clock=lambda: self.now,
        )
        self.party.begin(round_, together)

    def play(self, **settings):
        self.begin(**settings)
        assert self.wait(COUNTDOWN_SECONDS) == "playing"
        return self.party, *self.seats


def enter(party, seat, words):
    return [party.enter(seat, word).message for word in words.split()]


def placings(party):
    return [(s.name, each.place, each.score) for s, each in party.last_result.standings.items()]


def test_a_round_starts_after_the_countdown_and_gets_its_whole_time():
    table = Table("Ann")
    table.begin(seconds=60)
    assert table.wait(COUNTDOWN_SECONDS - 1) == "countdown"
    with pytest.raises(BoggleError, match="No round is running"):
        table.party.enter(table.seats[0], "pat")
    assert [table.wait(seconds) for seconds in (5, 59, 1)] == ["playing", "playing", "results"]


def test_totals_and_wins_carry_over_until_they_are_reset():
    table = Table("Ann", "Ben")
    for cancel_shared, totals, wins in (True, [2, 0], [1, 0]), (False, [5, 1], [2, 0]):
        party, ann, ben = table.play(cancel_shared=cancel_shared)
        for seat, word in (ann, "pat"), (ann, "plate"), (ben, "pat"):
            party.enter(seat, word)
        party.finish()
        assert ([ann.total, ben.total], [ann.wins, ben.wins]) == (totals, wins)
    assert party.last_result.longest_words == ["plate"]
    party.reset_totals()
    assert (ann.total, ann.wins, party.round_number, party.phase) == (0, 0, 0, "lobby")


def test_computers_have_totals_and_leave_a_person_alone():
    table = Table("Ann")
    bots = [table.party.add_computer("hard") for _ in range(MOST_COMPUTERS)]
    with pytest.raises(LimitError, match="at most"):
        table.party.add_computer("easy")
    party, ann = table.play(cancel_shared=False)
    ann.is_host = True
    party.finish()
    assert [bot.name for bot in bots[:2]] == ["Hard bot", "Hard bot (2)"]
    assert all(bot.total > 0 for bot in bots)
    assert party.last_result.saving.result() == []
    assert [past.level for past in load_rounds()] == ["hard"]


def test_a_latecomer_watches_and_plays_the_next_round():
    table = Table("Ann")
    party, _ = table.play()
    late = party.join("Ben")
    party.mark_present(late)
    with pytest.raises(BoggleError, match="watching"):
        party.enter(late, "pat")
    party.finish()
    assert late not in party.last_result.standings
    table.play()
    assert party.enter(late, "pat").points == 1


def test_someone_asleep_at_the_start_plays_on_waking_and_otherwise_is_not_listed():
    table = Table("Ann", "Ben", "Cy")
    for seat in table.seats[1:]:
        table.party.mark_away(seat)
    party, ann, ben, _ = table.play()
    party.mark_present(ben)
    assert party.enter(ben, "pat").points == 1
    party.finish()
    assert set(party.last_result.standings) == {ann, ben}


def test_a_round_ends_when_all_are_done():
    table = Table("Ann", "Ben")
    party, ann, ben = table.play(seconds=0)
    party.set_done(ann, True)
    party.set_done(ann, False)
    party.set_done(ben, True)
    assert table.wait(1000) == "playing"
    party.set_done(ann, True)
    assert table.wait(0) == "results"


def test_someone_who_has_left_holds_no_one_up_but_a_reload_is_waited_for():
    table = Table("Ann", "Ben")
    party, ann, ben = table.play(seconds=0)
    party.enter(ben, "pat")
    party.set_done(ann, True)
    party.mark_away(ben)
    assert [table.wait(GRACE_SECONDS - 1), table.wait(1)] == ["playing", "results"]
    assert ben.total == 1


@pytest.mark.parametrize("others", [[], ["Ben"]])
def test_a_reload_just_as_the_round_starts_is_waited_for(others):
    table = Table("Ann", *others)
    party, (ann, *rest) = table.party, table.seats
    table.begin()
    party.mark_away(ann)
    table.wait(COUNTDOWN_SECONDS)
    for seat in rest:
        party.set_done(seat, True)
    assert table.wait(1) == "playing"
    party.mark_present(ann)
    assert party.enter(ann, "pat").points == 1


def test_a_round_waits_for_its_only_player_until_someone_else_is_waiting():
    table = Table("Ann")
    party, ann = table.play(seconds=0)
    party.mark_away(ann)
    assert table.wait(3600) == "playing"
    party.join("Ben")
    assert table.wait(0) == "results"


def test_a_round_ends_when_its_last_player_gives_up_the_seat():
    table = Table("Ann")
    party, ann = table.play(seconds=0)
    party.leave(ann)
    assert table.wait(0) == "results"


def test_a_player_removed_from_a_round_neither_scores_nor_cancels():
    party, ann, ben = Table("Ann", "Ben").play()
    ben.is_host = True
    enter(party, ann, "pat plate")
    enter(party, ben, "pat")
    party.remove(ann)
    party.finish()
    assert placings(party) == [("Ben", 1, 1)]
    assert "plate" in {each.word for each in party.last_result.result.unfound}
    assert party.last_result.saving is None  # he did not play alone


def test_a_computer_is_removed_only_between_rounds():
    table = Table("Ann")
    bot = table.party.add_computer("easy")
    party, _ = table.play()
    with pytest.raises(BoggleError, match="running"):
        party.remove(bot)


def test_a_removed_winner_gives_way_but_one_who_leaves_does_not():
    party, ann, ben, cy, di = Table("Ann", "Ben", "Cy", "Di").play()
    for seat, words in (ann, "plates"), (ben, "pat"), (cy, "sin"):
        enter(party, seat, words)
    party.finish()
    assert [party.overall_place(seat) for seat in party.seats] == [1, 2, 2, 4]
    party.remove(ann)
    party.leave(cy)
    assert placings(party) == [("Ben", 1, 1), ("Cy", 1, 1), ("Di", 3, 0)]
    assert party.last_result.longest_words == ["pat", "sin"]
    party.remove(di)
    assert (ben.wins, party.overall_place(ben)) == (1, 1)


def test_a_locked_party_seats_and_renames_only_the_host():
    party = Party()
    ben = party.join("Ben")
    party.is_locked = True
    with pytest.raises(BoggleError, match="locked"):
        party.join("Cy")
    with pytest.raises(BoggleError, match="locked"):
        party.rename(ben, "Rude")
    party.rename(party.join("Ann", is_host=True), "Ms Lee")
    assert [seat.name for seat in party.seats] == ["Ben", "Ms Lee"]


def test_whoever_completes_an_everyday_goal_wins_even_without_a_point():
    table = Table("Ann", "Ben")
    party, ann, ben = table.play(board="ca/ts", goal="everyday")
    assert enter(party, ben, "tas cat cats act acts cast sac")[0] == "+1 extra"
    enter(party, ann, "cat cats act acts cast sac sat")
    assert table.wait(0) == "results"
    assert (placings(party), party.last_result.winners) == ([("Ann", 1, 1), ("Ben", 2, 1)], [ann])


def test_a_team_has_one_rank_and_everyone_a_share():
    table = Table("Ann", "Ben", "Cy")
    bot = table.party.add_computer("perfect")
    party, ann, ben, cy = table.play(together=True, words=["pat", "sin", "plate", "plates", "pet"])
    assert enter(party, ann, "pat") == ["+1"]
    assert enter(party, ben, "pat plate sin") == ["already found", "+2", "+1"]
    assert party.team.finds == [("pat", 1, ann), ("plate", 2, ben), ("sin", 1, ben)]
    assert (party.found_by(ann), party.is_playing(bot)) == ({"pat": 1}, False)
    party.finish()
    ended = party.last_result
    assert placings(party) == [("Ben", 1, 3), ("Ann", 1, 1), ("Cy", 1, 0)]
    assert [ended.share_of(seat) for seat in (ann, ben, cy)] == [0.25, 0.75, 0]
    assert (ended.team.score, ended.team.progress.rank) == (4, "Master")  # of 8 points
    assert [(s.total, s.wins) for s in party.seats] == [(1, 0), (3, 0), (0, 0), (0, 0)]


@pytest.mark.parametrize("goal", ["all", "everyday"])
def test_a_team_with_a_latecomer_ends_the_round_by_reaching_the_goal(goal):
    table = Table("Ann")
    party, ann = table.play(together=True, words=["pat", "sin"], goal=goal)
    enter(party, ann, "pat")
    party.mark_present(ben := party.join("Ben"))
    assert table.wait(0) == "playing"
    enter(party, ben, "sin")
    assert (table.wait(0), party.last_result.team.progress.rank) == ("results", "Flawless")


def test_a_team_keeps_the_words_of_someone_removed():
    party, ann, ben = Table("Ann", "Ben").play(together=True)
    enter(party, ann, "pat")
    enter(party, ben, "sin")
    party.remove(ben)
    assert party.team.finds[-1] == ("sin", 1, None)
    party.finish()
    assert (placings(party), party.last_result.team.score) == ([("Ann", 1, 1)], 2)


def test_a_hidden_word_scores_for_a_team_but_is_not_shown_to_it():
    party, ann = Table("Ann").play(together=True, board="sh/ti")
    assert enter(party, ann, "shit this") == ["+1", "+1"]
    assert [find.word for find in party.team.finds] == ["this"]


def test_a_team_is_dealt_no_computer():
    lobby = Lobby(Dealer(Lexicon.default(), Settings(), seed=4))
    lobby.choose(**lobby.terms | {"together": True, "goal": "everyday"})
    round_ = lobby.deal(["hard"])
    assert (round_.computers, round_.goal) == ((), "everyday")


def test_a_path_over_special_tiles_gives_each_of_its_words_once():
    party, ann = Table("Ann").play(board="c[a/o]t/?[re-][-ing]")
    answers = [party.enter(ann, [(0, 0), (0, 1), (0, 2)]) for _ in range(3)]
    assert [answer.points for answer in answers] == [1, 1, 0]
    assert set(party.player_of(ann).found) == {"cat", "cot"}
    assert party.enter(ann, [(1, 1), (1, 0)]).points == 1
    assert party.enter(ann, [(1, 1), (0, 1), (0, 0), (1, 0)]).word == "reach"
    assert party.enter(ann, [(0, 2), (1, 2)]).word == "ting"


@pytest.mark.parametrize("path", [[(0, 0), (0, 2)], [(0, 0), (0, 1), (0, 0)], [(0, -1)], [(1, 0)]])
def test_what_is_no_path_is_refused(path):
    party, ann = Table("Ann").play(board="cat/.so")
    with pytest.raises(BoggleError, match="neighbouring"):
        party.enter(ann, path)


def test_a_round_needs_someone_present():
    table = Table("Ann")
    table.party.mark_away(table.seats[0])
    with pytest.raises(BoggleError, match="No one is here"):
        table.begin()


def test_names_that_look_alike_are_numbered():
    party = Party()
    given = ["Ann", " ann ", "Ａｎｎ", "A\u200dnn", "Ann (2)"]
    seats = [party.join(name) for name in given]
    names = ["Ann", "ann (2)", "Ａｎｎ (3)", "A\u200dnn (4)", "Ann (2) (2)"]
    assert [seat.name for seat in seats] == names
    party.rename(seats[0], "ANN")
    assert seats[0].name == "ANN"


@pytest.mark.parametrize(
    ("given", "name"),
    [
        ("a\x1b[2Jb", "a[2Jb"),
        ("one\n two", "one two"),
        ("\u202eevil\ud800", "evil"),
        ("👩‍🚀", "👩‍🚀"),
    ],
)
def test_a_name_is_one_line_of_visible_text(given, name):
    assert Party().join(given).name == name


@pytest.mark.parametrize("name", ["", " \t", "\u200d\u200b", "x" * 21])
def test_a_name_that_cannot_be_shown_is_refused(name):
    with pytest.raises(BoggleError, match="name"):
        Party().join(name)


def test_a_full_party_gives_away_only_the_seat_of_someone_who_has_left():
    table = Table(*map(str, range(MOST_PEOPLE)))
    table.party.mark_away(table.seats[7])
    with pytest.raises(LimitError, match="full"):
        table.party.join("Ann")
    table.wait(GRACE_SECONDS)
    table.party.join("Ann")
    assert len(table.party.seats) == MOST_PEOPLE
    assert table.seats[7] not in table.party.seats


def test_the_solver_page_answers_without_a_server_but_not_for_the_round_in_play():
    table, lobby = Table("Ann"), Lobby(Dealer(Lexicon(["pet", "plate"]), Settings()))
    solved = answer(Question(BOARD), lobby, table.party)
    assert [find[:2] for find in solved.best] == [("plate", 2), ("pet", 1)]
    table.play()
    solved = answer(Question(BOARD), lobby, table.party)
    assert (solved.best, solved.refusal.kind) == ((), "in_play")


def test_a_seed_deals_no_board_twice_whatever_the_terms():
    lobby, boards = Lobby(Dealer(Lexicon.default(), Settings(), seed=4)), []
    for change in None, None, {"seconds": 9}, {"rows": 5, "cols": 5}, {}:
        if change is not None:
            lobby.choose(**lobby.first_terms | change)
        boards.append(lobby.deal([]).board)
    assert [board.rows for board in boards] == [4, 4, 4, 5, 4]
    assert boards[0].compact == "seos/nuvf/lytu/enep"
    assert len(set(boards)) == 5


@pytest.mark.parametrize("family", [False, True])
def test_a_family_party_gets_only_family_boards(family):
    lobby = Lobby(Dealer(Lexicon.default(), Settings(), seed=4, family=family))
    assert all(is_family_board(lobby.deal([]).board, ENGLISH) for _ in range(12)) is family


@pytest.mark.parametrize("turns", range(4))
def test_every_turned_or_mirrored_form_gives_a_board_away(turns):
    secret = Board("pers/latg/sine")
    turned = secret.rotated(turns)
    assert gives_away(turned, secret)
    assert gives_away(Board(turned.tiles[::-1]), secret)


@pytest.mark.parametrize(
    ("asked", "spoils"),
    [
        ("pers/latg/sine/terz", True),
        ("pers/latg/s.../....", True),
        ("xxxxx/xpers/xlatg/xsine/xters", True),
        ("????/????/sine/ters", True),
        ("[p/z][e/z][r/z][s/z]/[l/z][a/z][t/z][g/z]/[s/z]xxx/xxxx", True),
        ("pers/latg/..../....", False),
        ("seos/nuvf/lytu/enep", False),
    ],
)
def test_most_of_a_board_gives_it_away(asked, spoils):
    assert gives_away(Board(asked), Board(BOARD)) is spoils
