"""The full screen, driven by Textual's Pilot against a fake clock."""

import asyncio
import functools
from contextlib import asynccontextmanager
from datetime import date
from itertools import count, repeat

import pytest
from game_helpers import FINDS_ALL, FakeClock, new_round
from rich.cells import cell_len
from textual import events
from textual.widgets import Digits

from boggle import Board, Lexicon
from boggle._text.spelling import USUAL_SPELLING
from boggle.dice import resolve_dice
from boggle.game.dealer import Dealer
from boggle.game.history.store import load_rounds, load_unfinished
from boggle.game.own_words import OwnLists
from boggle.game.settings import Settings
from boggle.game.single_game import SingleGame, single_games
from boggle.game.terminal.screen import palette
from boggle.game.terminal.screen.app import GameApp
from boggle.game.terminal.screen.result_screen import ResultScreen
from boggle.rules import resolve_rules


def run_async(test):
    @functools.wraps(test)
    def run(*arguments, **options):
        asyncio.run(test(*arguments, **options))

    return run


class Player:
    def __init__(self, pilot, clock):
        self.pilot, self.app, self.clock = pilot, pilot.app, clock

    @property
    def view(self):
        return self.app.screen.board_view

    @property
    def found(self):
        return list(self.app.game.you.found)

    @property
    def text(self):
        return "\n".join(line.text for line in self.app.screen._compositor.render_strips())

    async def press(self, *keys):
        """The Pilot waits after every key, so letters that another key follows go in a burst."""
        for key in keys[:-1]:
            if len(key) == 1:
                self.app.post_message(events.Key(key, key))
            else:
                await self.pilot.press(key)
        await self.pilot.press(keys[-1])
        await self.pilot.pause()

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.pilot.pause()
        await self.pilot.pause()

    async def drag(self, *cells):
        """Move the mouse in straight lines from centre to centre, past whatever lies between."""
        centres = [self.view.tile_regions()[cell].center for cell in cells]
        x, y = centres[0]
        await self.pilot.mouse_down(self.view, (int(x), int(y)))
        for to_x, to_y in centres[1:]:
            for step in range(1, 7):
                point = int(x + (to_x - x) * step / 6), int(y + (to_y - y) * step / 6)
                on_screen = self.view.region.offset + point
                self.app.post_message(events.MouseMove(None, *on_screen, 0, 0, 1, *[False] * 3))
            x, y = to_x, to_y
        await self.pilot.pause()

    async def let_go(self):
        await self.pilot.mouse_up(offset=(0, 0))

    async def wait_for_result(self):
        async with asyncio.timeout(30):
            while not (
                isinstance(self.app.screen, ResultScreen) and "Wiktionary" in self.text.title()
            ):
                await self.pilot.pause(0.02)


@asynccontextmanager
async def playing(*arguments, size=(80, 24), is_first_run=False, daily=None, **options):
    clock = FakeClock()
    rounds = (new_round(*arguments, clock=clock, **options) for _ in count())
    games = (
        SingleGame(round_, daily=daily, share_command=f"boggle play --board {round_.board.compact}")
        for round_ in rounds
    )
    async with GameApp(games, is_first_run=is_first_run).run_test(size=size) as pilot:
        await pilot.pause()
        yield Player(pilot, clock)


@run_async
async def test_typing_lights_the_path_and_gets_answers():
    async with playing("cat/xxs") as player:
        await player.press(*"CasT")
        assert player.view.scene.path == [(0, 0), (0, 1), (1, 2), (0, 2)]
        assert {"→", "↘", "↑"} < set(player.text)
        await player.press("z")
        assert "cannot be traced" in player.text
        assert player.view.scene.lit == palette.RED_DIE
        await player.press("backspace", "enter")
        assert "CAST +1" in player.text
        await player.press("up", "space")
        assert "CAST already found" in player.text
        await player.press("x", "ctrl+u", "enter")
        assert player.found == ["cast"]


@run_async
async def test_a_burst_of_keys_keeps_its_order():
    async with playing() as player:
        keys = *"cax", "backspace", "t", "enter", *"act", "enter", "ctrl+e", *"sat", "enter"
        for key in keys:
            player.app.post_message(events.Key(key, None))
        await player.wait_for_result()
        assert list(load_rounds()[0].words) == ["act", "cat"]


@run_async
async def test_a_paste_goes_on_from_the_entry_and_does_not_end_a_pause():
    async with playing() as player:
        await player.press("c")
        await player.paste("at\nact, " + "dog " * 2000 + "sa")
        await player.press("escape")
        await player.paste("t cats ")
        await player.press("escape", "c", "enter")
        assert player.found == ["cat", "act", "sac"]


@run_async
async def test_what_is_typed_is_never_markup():
    async with playing() as player:
        await player.paste("[/b][b]\x1b[2J$x")
        assert "[/B][B]\\x1b[2J$X" in player.text
        await player.press("enter")
        assert "[/B][B]\\x1b[2J$X" in player.text


@pytest.mark.parametrize("size", [(80, 24), (50, 9)])
@run_async
async def test_dragging_spells_a_word_diagonals_included(size):
    async with playing(size=size) as player:
        await player.drag((0, 0), (0, 1), (1, 0))
        await player.let_go()
        assert player.found == ["cat"]


@run_async
async def test_dragging_back_undoes():
    async with playing() as player:
        await player.drag((0, 0), (0, 1), (1, 1), (0, 1))
        assert player.view.scene.path == [(0, 0), (0, 1)]
        await player.let_go()
        assert "CA too short" in player.text


@run_async
async def test_clicking_spells_a_word_on_a_rotated_board():
    async with playing() as player:
        before = player.view.tile_regions()
        await player.press("ctrl+r")
        assert player.view.tile_regions()[0, 0] == before[0, 1]
        for cell in (0, 0), (0, 1), (1, 0), (1, 0):
            await player.pilot.click(player.view, player.view.tile_regions()[cell].offset)
        assert player.found == ["cat"]


@run_async
async def test_pause_hides_the_board_and_stops_the_clock():
    # Greek tiles are text, which the large letters are not.
    async with playing("φψ/ωλ", ["φωλ"]) as player:
        await player.press("φ", "tab")
        assert "Ψ" in player.text
        await player.press("escape", "ω")
        player.clock.now += 1000
        assert "Paused" in player.text
        assert set("ΦΨΩΛ").isdisjoint(player.text)
        await player.press("escape", "ω", "λ", "enter")
        assert (player.found, player.app.screen.round.remaining) == (["φωλ"], 60)


@run_async
async def test_time_is_up_in_the_middle_of_a_word():
    async with playing() as player:
        await player.paste("cat act")
        player.clock.now += 51
        player.app.screen.tick()
        assert player.app.screen.query_one("#time", Digits).value == "0:09"
        player.clock.now += 9
        await player.wait_for_result()
        await player.press("enter", "q", "n")
        assert isinstance(player.app.screen, ResultScreen)
        assert [past.words for past in load_rounds()] == [("cat",)]


@run_async
async def test_hints_count_down_to_nothing():
    async with playing("ebe/efe", ["bee", "beef", "fee"]) as player:
        assert player.view.scene.counts is None
        await player.press("tab")
        assert player.view.scene.counts[0, 1] == 2
        await player.paste("bee beef fee ")
        assert set(player.view.scene.counts.values()) == {0}
        assert "found them all" in player.text


@run_async
async def test_the_result_draws_any_word_and_links_to_it():
    async with playing("cat/xxs", ["cast", "cat", "sat"], pace=FINDS_ALL) as player:
        opened = []
        player.app.open_url = opened.append
        await player.paste("cat ")
        await player.press("ctrl+e")
        await player.wait_for_result()
        for part in "computer wins", "You 0", "Computer 2", "Maximum 3", "--board cat/xxs":
            assert part in player.text
        struck = player.app.screen.query_one("#human").render_line(0)
        assert [part.text for part in struck if part.style.strike] == ["cat"]
        await player.press("right", "ctrl+o")
        assert player.view.scene.path == [(0, 0), (0, 1), (1, 2), (0, 2)]
        assert opened == ["https://en.wiktionary.org/wiki/cast"]
        await player.pilot.click("#missed", (2, 2))
        await player.pilot.pause()
        assert "wiki/sat" in player.text
        underlined = next(line for line in player.text.splitlines() if "━" in line)
        assert underlined.index("━") == player.app.screen.query_one("#missed").region.x
        await player.press("ctrl+n")
        assert (player.found, len(load_rounds())) == ([], 1)


@run_async
async def test_a_word_of_another_language_gets_its_link_and_no_english_meaning():
    async with playing("ch/at", ["chat", "chien", "oiseau", "cheval", "vache"]) as player:
        await player.press("ctrl+e")
        await player.wait_for_result()
        assert "wiki/chat" in player.text
        assert "No definition" in player.text


@run_async
async def test_a_record_board_scrolls_to_its_last_word():
    async with playing(
        "ligdr/manes/ietil/dsrac/sepes", Lexicon.default(), level="perfect"
    ) as player:
        await player.press("ctrl+e")
        await player.wait_for_result()
        await player.press("right", "pagedown", "end")
        assert f"›{player.app.last_result.missed[-1].word}" in player.text


@run_async
async def test_a_large_score_fits_beside_a_long_clock():
    async with playing(rules=resolve_rules("3:9000"), seconds=600) as player:
        for word, reading in ("cat", "9000"), ("act", "18k"):
            await player.paste(f"{word} ")
            points = player.app.screen.query_one("#points", Digits)
            assert points.value == reading
            assert points.size.width >= 3 * len(reading)


@run_async
async def test_long_words_keep_their_points_in_a_narrow_result():
    async with playing(
        "atru/sean/niot/bden", ["reinstate", "reinstated"], level="perfect"
    ) as player:
        await player.press("ctrl+e")
        await player.wait_for_result()
        assert player.text.count("reinstated 11") == 2


@pytest.mark.parametrize("side", [4, 5, 6])
@run_async
async def test_every_size_fits_and_survives_resizing(side):
    async with playing(resolve_dice(size=side).board(7), Lexicon.default()) as player:
        for keys in ["tab"], ["ctrl+e"]:
            await player.press(*keys)
            for size in (200, 60), (20, 5), (1, 1), (80, 24):
                await player.pilot.resize_terminal(*size)
                await player.pilot.pause()
            regions = player.view.tile_regions().values()
            assert len(regions) == side * side
            assert all(player.view.size.region.contains_region(region) for region in regions)
            footer = player.text.splitlines()[-1]
            assert all(action in footer for action in ("Rotate", "Play again", "Quit"))


@run_async
async def test_nothing_rests_on_colour(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing("qu,i/t,e", ["quiet", "tie"], pace=FINDS_ALL) as player:
        await player.press("tab", *"quiet")
        assert {"1", "2", "3", "4", "→", "↓", "←"} < set(player.text)
        await player.press("enter", "ctrl+e")
        await player.wait_for_result()
        assert "›quiet =" in " ".join(player.text.split())


@run_async
async def test_a_failed_save_is_a_warning(tmp_path, monkeypatch):
    (tmp_path / "[").touch()
    monkeypatch.setenv("BOGGLE_DATA_DIR", str(tmp_path / "[/oops]"))
    async with playing() as player:
        await player.press("ctrl+e")
        await player.wait_for_result()
        (warning,) = player.app.warnings
        assert "not saved" in warning
        assert str(tmp_path / "[/oops]") in warning


@pytest.mark.parametrize("goal", ["all", "everyday"])
@run_async
async def test_a_new_player_sees_the_rules_and_keys_before_the_clock_starts(goal):
    async with playing(is_first_run=True, goal=goal) as player:
        for part in "Join neighbouring", "for neither", "Take a hint", "F1", "Enter to start":
            assert part in player.text
        await player.press(*"cat")
        player.clock.now += 1000
        for _ in range(2):
            player.app.post_message(events.Key("enter", None))
        await player.pilot.pause()
        await player.press(*"act", "enter")
        assert (player.found, player.app.game.round.remaining) == (["act"], 60)


@run_async
async def test_the_rules_can_be_read_again_with_the_clock_stopped():
    async with playing() as player:
        await player.press("f1")
        player.clock.now += 1000
        assert "How to play" in player.text
        await player.press("escape", *"cat", "enter")
        assert (player.found, player.app.game.round.remaining) == (["cat"], 60)


@run_async
async def test_hints_in_steps_and_a_solo_result():
    async with playing("qu,i/t,e", ["quiet", "tie"], level=None) as player:
        await player.press("question_mark")
        assert "Q:1  T:1" in player.text
        await player.press("question_mark")
        assert "QUI _ _" in player.text
        await player.press("question_mark")
        assert "QUIET revealed" in player.text
        await player.press(*"tie", "enter", "ctrl+e")
        await player.wait_for_result()
        for part in "Rank: Skilled", "33%", "1 of 2 words", "3 hints", "neckwear":
            assert part in player.text
        assert "Computer" not in player.text


@run_async
async def test_a_revealed_word_is_shown_as_its_language_writes_it(tmp_path):
    (tmp_path / "words.txt").write_text("Bär", "utf-8")
    async with playing("ba/re", Lexicon.from_file(tmp_path / "words.txt", language="de")) as player:
        await player.press(*["question_mark"] * 3)
        assert "Bär revealed" in player.text


@run_async
async def test_the_last_everyday_word_wins_the_daily_and_its_lines_can_be_copied():
    options = {"goal": "everyday", "seconds": 0, "daily": date(2026, 1, 1)}
    async with playing("wh/om", ["whom"], **options) as player:
        await player.press(*"whom", "enter")
        await player.wait_for_result()
        for part in "You win!", "100% Flawless", "Daily streak: 1 day", "model-written":
            assert part in player.text
        await player.press("ctrl+y")
        assert player.app.clipboard.startswith("Boggle 2026-01-01")
        assert load_unfinished() == []


@run_async
async def test_one_slip_of_a_key_does_not_lose_a_timed_round():
    async with playing() as player:
        await player.press(*"cat", "enter", "ctrl+n", "ctrl+q", "ctrl+n")
        await player.press(*"sat", "enter", "ctrl+n")
        assert (player.found, player.app.return_value) == (["cat", "sat"], None)
        await player.press("ctrl+n")
        assert player.found == []
        await player.press(*"cat", "enter", "ctrl+q", "ctrl+q")
        assert player.app.return_value == 0


@run_async
async def test_playing_again_drops_an_untimed_round_only_if_it_is_empty():
    async with playing(seconds=0) as player:
        await player.press(*"cat", "enter", "ctrl+n")
        await player.press("ctrl+n")
        assert [unfinished.moves.found for unfinished in load_unfinished()] == [[], ["cat"]]


@pytest.mark.parametrize("tiles", ["कि ता ब मी", "が き ア 한", "é a ñ ü"])
@run_async
async def test_columns_stay_in_line_in_any_script(tiles):
    tiles = tiles.split()
    word = "".join(tiles[:3])
    async with playing([tiles[:2], tiles[2:]], [word], level="perfect") as player:
        await player.paste(f"{word} {word * 12}")
        await player.press("tab")
        lines = player.text.splitlines()
        assert len({cell_len(line.rstrip()) for line in lines if line.rstrip().endswith("│")}) == 1
        assert "▏" in player.text
        drawn = (player.view.render_line(y).text for y in range(player.view.size.height))
        assert set(map(cell_len, drawn)) == {player.view.size.width}
        await player.press("ctrl+e")
        await player.wait_for_result()
        assert set(map(cell_len, lines + player.text.splitlines())) == {80}


@run_async
async def test_tiles_show_values_and_bonuses_and_a_word_gets_its_best_path():
    board = Board("ca/ta", bonuses={(1, 1): "tw"}, values={"c": 77})
    async with playing(board, rules="letters") as player:
        assert "77" in player.text
        assert "TW" in player.text
        await player.drag((0, 0), (0, 1), (1, 0))
        await player.let_go()
        assert player.app.game.you.found == {"cat": 237}


@run_async
async def test_a_drag_over_a_wild_tile_is_a_word_not_yet_found():
    async with playing("c?/ts", ["cat", "cut"]) as player:
        for _ in range(3):
            await player.drag((0, 0), (0, 1), (1, 0))
            await player.let_go()
        assert player.found == ["cat", "cut"]
        assert "CAT already found" in player.text


@run_async
async def test_one_key_allows_or_bans_a_word_from_the_next_round_on(tmp_path):
    lists = OwnLists(tmp_path, "en", USUAL_SPELLING)
    dealer = Dealer(Lexicon(["act", "cat"]), Settings(), own_lists=lists)
    games = single_games(dealer, repeat(Board("ca/ts")), [], date.today(), lambda *_: ("", []))
    async with GameApp(games).run_test() as pilot:
        player = Player(pilot, None)
        await player.paste("cat tsac dog ")
        await player.press("ctrl+e")
        await player.wait_for_result()
        assert ("tsac" in player.text, "dog" in player.text) == (True, False)
        await player.press("ctrl+t")
        assert lists.in_force() == ((), ("cat",))
        await player.press("ctrl+t")
        assert lists.in_force() == ((), ())
        await player.press("ctrl+t", "down")
        assert all(action in player.text.splitlines()[-1] for action in ("Allow", "Quit"))
        await player.press("ctrl+t")
        assert player.found == ["cat"]
        await player.press("ctrl+n")
        await player.paste("cat tsac act ")
        assert player.found == ["tsac", "act"]
