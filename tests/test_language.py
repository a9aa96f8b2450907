"""A lexicon with a language, from Python."""

import pickle
import random
import warnings
from concurrent.futures import ProcessPoolExecutor
from datetime import date
from multiprocessing import get_context

import pytest

import boggle
from boggle import BoggleError, BoggleNote, Lexicon, WordListError, reference, solve
from boggle.dice import resolve_dice
from boggle.game import Computer, Round, Settings, Verdict, deal, judge_lists
from boggle.game.definitions import wiktionary_url
from boggle.generate import best_boards, roll_boards
from boggle.language import ENGLISH, UNKNOWN, languages, resolve_language
from boggle.puzzles import rack, wordbrain
from boggle.puzzles.rack import reference as rack_reference

CODES = [language.code for language in languages()]
# What seed 1 rolls at 4x4, 5x5 and 6x6, and then the daily board of 1 December 2026.
PINNED_BOARDS = {
    "de": """remu/tenx/agef/udre eigsz/ysQuij/aenre/telnr/esute
        encftt/rsveik/armrel/etstie/rrhees/uatste otze/fers/hnji/ttuc""",
    "en": """nesy/vtts/ceek/riuj dlckt/ypenl/acosa/ungny/etrse
        cdegtt/utseko/azro[an]o/esoura/urride/rdutoe swye/keyr/omlo/stxo""",
    "es": """scmu/ress/alee/oate cdaes/osepo/aansd/selos/avmse
        aoaest/otueou/asrdar/csrzre/stneco/tasspe zlla/ocvi/aseb/aacr""",
    "fr": """pens/ulrt/beee/rdul ekest/sueij/aerre/selpu/bvute
        dffest/jttetr/assscn/eruzne/ssmeeu/uattue tekg/tafe/bznu/afea""",
    "it": """pens/oeni/beel/vcuo dhait/omemi/acQute/selos/avtre
        bcaetr/ooneiu/asrrar/esttre/spreco/savote teie/uanl/brnr/adda""",
    "nl": """eemj/wrhv/ebeo/pglv enept/pouks/aelse/riktw/btrre
        dpjdst/ttkipk/arnrcn/evntme/rskeeo/seozne nobe/gefd/bter/eaic""",
    "pl": """rlst/zinś/akei/pawe fghuź/żnips/acrłe/ziluw/askze
        bhaiwp/yłuikn/asptat/hrppme/szmods/ławźwe ękka/dlsk/anec/aahl""",
    "pt": """rjru/tsrt/agee/oare cmait/oseru/aanue/velts/aszte
        aoaetr/oxoein/asrlar/cvptse/tpreco/tasuge opsc/eexs/inio/sQuza""",
    "ru": """цроу/рмрт/алеи/твэе итмвя/ткеик/аднсе/целоэ/арясе
        вмаифс/утсекр/атнсбл/жртсне/чсхеео/оатмте олла/орюз/ащеж/вбкл""",
}


@pytest.fixture
def listed(tmp_path):
    """Makes a lexicon of a language from a few words, which is quicker than its own."""

    def lexicon(language, text, **options):
        path = tmp_path / "words.txt"
        path.write_text("\n".join(text.split()), "utf-8")
        with warnings.catch_warnings(action="ignore"):
            return Lexicon.from_file(path, language=language, **options)

    return lexicon


@pytest.fixture(scope="module")
def german():
    return Lexicon.default(language="de")


@pytest.mark.parametrize(
    ("name", "code"),
    [
        *[(name, "de") for name in ("de", "DE", "de_DE", "de_AT.UTF-8", "German", " deutsch ")],
        *[("pt-BR", "pt"), ("francais", "fr"), ("Español", "es"), ("русский", "ru")],
        ("en_GB", "en"),
    ],
)
def test_names_and_locales(name, code):
    assert resolve_language(name).code == code


@pytest.mark.parametrize("name", ["sv", "", "../en", "de de", 7, ["de"]])
def test_an_unknown_language_lists_the_known_ones(name):
    with pytest.raises(BoggleError, match=".*".join(CODES)):
        Lexicon.default(language=name)


def test_the_language_of_a_lexicon(german, listed):
    derived = [german.common(), german.common().edited(add=["cat"]), listed("German", "cat dog")]
    assert [lexicon.language for lexicon in (german, *derived)] == ["de"] * 4
    assert (Lexicon.default().language, Lexicon(["gatto", "uccello"]).language) == ("en", None)
    assert Lexicon.default("de_DE") is german
    assert Lexicon.default("en") is Lexicon.default()
    assert (len(german), len(Lexicon.default())) == tuple(
        resolve_language(code).facts["word_count"] for code in ("de", "en")
    )


def test_every_way_to_type_a_word_is_one_entry(german):
    assert all(word in german for word in ("Bär", "baer", "BÄR", "Ba\u0308r"))
    assert german.commonness("Bär") == german.commonness("baer") <= 40
    assert "baer" not in german.common().edited(exclude=["Bär"])
    player = (round_ := Round("bae/msr", german)).player()
    round_.start()
    answers = [player.enter(word) for word in ("BÄR", "baer")]
    assert [answer.verdict for answer in answers] == [Verdict.ACCEPTED, Verdict.ALREADY_FOUND]
    assert (answers[0].word, answers[0].spellings) == ("baer", ("Bär",))
    assert round_.finish().players[0].words[0].spellings == ("Bär",)


def test_true_spellings(german, listed):
    assert sorted(german.spellings("masse")) == ["Masse", "Maße"]
    assert [german.spellings(word) for word in ("und", "xyz")] == [("und",), ()]
    french = listed("fr", "côte cote côté agréais mer côte")
    assert french.spellings("COTE") == ("côte", "cote", "côté")
    assert french.edited(add=["lac"]).spellings("agreais") == ("agréais",)
    assert listed("de", "BÄR UND").spellings("baer") == ("bär",)
    words = solve("co/et", french).to_dict()["words"]
    assert [word["spellings"] for word in words] == [["cote", "côte", "côté"]]
    assert "spellings" not in solve("me/r.", french).to_dict()["words"][0]


def test_the_commonest_spelling_comes_first():
    spanish = Lexicon.default("es")
    assert spanish.spellings("arbol")[0] == "árbol"
    assert spanish.spellings("rio")[0] == "río"
    assert spanish.spellings("trabajo") == ("trabajo", "trabajó")


@pytest.mark.parametrize(
    ("language", "options", "text", "words", "tiles"),
    [
        ("de", {}, "bä/rq", ("baer",), "b ae r qu"),
        ("de", {"keep_accents": True}, "bä/rq", ("bär",), "b ä r qu"),
        ("es", {}, "añ/óq", ("año",), "a ñ o qu"),
        ("es", {"fold_accents": True}, "añ/óq", ("ano",), "a n o qu"),
        ("fr", {}, "cô/q.", ("coq",), "c o q ."),
        ("ru", {}, "ёж/ий", ("ежи",), "е ж и й"),
        ("en", {}, "cô/q.", (), "c ô qu ."),
        (None, {}, "bä/rq", ("bär",), "b ä r qu"),
    ],
)
def test_a_board_is_spelled_by_the_rule(listed, language, options, text, words, tiles):
    lexicon = listed(language, "Bär año coq ёжи", **options)
    solution = solve(text, lexicon)
    assert (solution.words, sum(solution.board.tiles, ())) == (words, tuple(tiles.split()))
    assert solution == reference.solve(text, lexicon)
    assert boggle.tally_boards([text], lexicon).word_counts.tolist() == [len(words)]
    assert boggle.count_words([text], lexicon) == dict.fromkeys(words, 1)


def test_accents_cannot_be_both_kept_and_dropped():
    with pytest.raises(BoggleError, match="keep_accents and fold_accents"):
        Lexicon.default("de", keep_accents=True, fold_accents=True)


@pytest.mark.parametrize("options", [{}, {"keep_accents": True}])
def test_pickles_keep_the_language_and_the_spellings(listed, options):
    lexicon = listed("de", "Bär Rabe", **options)
    copy = pickle.loads(pickle.dumps(lexicon))
    assert (copy, copy.language, copy.spellings("BÄR")) == (lexicon, "de", ("Bär",))
    solution = solve("bä/r.", lexicon, rules="letters")
    copy = pickle.loads(pickle.dumps(solution))
    assert (copy, copy.to_dict()) == (solution, solution.to_dict())
    assert copy.points("Bär") == solution.points("Bär") > 0


def test_workers_score_by_the_language(listed):
    polish = listed("pl", "żal łza")
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        scores = boggle.score_boards(["ża/l.", "łz/a."], polish, rules="letters", executor=pool)
    assert scores.tolist() == [8, 5]


def test_only_the_rules_letters_take_the_values_of_the_language(listed):
    polish = listed("pl", "żal łza")
    solution = solve("ża/l.", polish, rules="letters")
    assert (solution.score, solution.rules.name) == (8, "letters")
    assert solution.rules.letter_values["ż"] == 5
    assert solution == reference.solve("ża/l.", polish, rules="letters")
    ruling = judge_lists("añ/o.", {"Ana": "AÑO"}, listed("es", "año"), rules="letters")
    assert ruling.players[0].score == 10
    assert best_boards((1, 3), polish, rules="letters", budget=2000, seed=1)[0].score == 8
    english = Lexicon(["żal"])
    assert solve("ża/l.", english, rules="letters").score == 12
    assert solve("ża/l.", polish, rules="ruzzle") == solve("ża/l.", english, rules="ruzzle")


@pytest.mark.parametrize("code", CODES)
def test_each_language_rolls_its_own_dice(listed, code):
    language, lexicon = resolve_language(code), listed(code, "word")
    for side in 4, 5, 6:
        dice = resolve_dice(language.dice_for((side, side)))
        assert roll_boards(2, lexicon, size=side, seed=5) == [dice.board(5, 0), dice.board(5, 1)]
        faces = set().union(*dice.faces)
        assert faces.isdisjoint({"qu" if language.spelling.plain_q else "q"})


@pytest.mark.parametrize("code", CODES)
def test_seeds_and_daily_boards_never_change(listed, code):
    lexicon = listed(code, "word")
    boards = [roll_boards(1, lexicon, size=side, seed=1)[0] for side in (4, 5, 6)]
    boards.append(deal(lexicon, daily=date(2026, 12, 1)).board)
    assert [board.compact for board in boards] == PINNED_BOARDS[code].split()


def test_dice_and_themes_are_spelled_by_the_rule(listed):
    [board] = roll_boards(1, listed("de", "Bär"), contains="Bär", theme=["Öl"], seed=1)
    assert boggle.cells_for_word(board, "baer")
    assert boggle.cells_for_word(board, "oel")
    assert roll_boards(1, listed("es", "año"), dice=["ñ", "ñ"], size=(1, 2))[0].compact == "ññ/"
    assert roll_boards(1, listed("fr", "été"), dice=["é"], size=1)[0].tiles == (("e",),)
    folded = roll_boards(50, listed("pl", "żal", fold_accents=True), seed=1)
    assert all(board.compact.isascii() for board in folded)
    kept = roll_boards(1, listed("de", "ää", keep_accents=True))
    assert set().union(*kept[0].tiles) == {"ä"}


def test_the_daily_board_goes_by_language(listed):
    day = date(2026, 12, 1)
    boards = {deal(listed(code, "word"), daily=day).board for code in ("en", "de", "es")}
    assert len(boards) == 3
    assert deal(daily=day).board in boards


@pytest.mark.parametrize(
    ("language", "offered"),
    [("fr", {"les", "tard"}), ("en", {"salope"}), (None, {"les", "tard", "salope"})],
)
def test_hidden_words_go_by_language(listed, language, offered):
    lexicon = listed(language, "les tard salope " + "zzx zzy zzw zxx zyy zww zxy zyx")
    round_ = Round("salope/tard.l/....se", lexicon, computers=[Computer("perfect")])
    assert {word.word for word in round_.finish().players[0].words} == offered


def test_family_boards_avoid_the_words_of_their_language(listed):
    with pytest.raises(BoggleError, match="puta"):
        roll_boards(1, listed("es", "casa"), contains="puta", family=True)
    assert roll_boards(1, listed("fr", "mer"), contains="tard", family=True)
    with pytest.warns(BoggleNote, match="English"), pytest.raises(BoggleError, match="tard"):
        roll_boards(1, Lexicon(["gatto", "uccello"]), contains="tard", family=True)


def test_the_everyday_goal(german):
    round_ = deal(german, Settings(goal="everyday"), seed=1)
    missed = round_.finish().missed
    assert round_.goal == "everyday"
    assert {word.word for word in missed} <= set(solve(round_.board, german.common()))


@pytest.mark.parametrize(
    ("language", "tiles", "board", "plays"),
    [
        ("de", "BÄR", {}, {"bär": 10}),
        ("de", "BAER", {}, {}),
        ("de", "MAßE", {}, {"masse": 7}),
        ("pl", "żałlz", {}, {"żal": 8, "łza": 5}),
        ("fr", "ÉTÉ", {}, {"ete": 3}),
        ("ru", "ёж", {}, {"ёж": 8}),
        ("es", "pe[rr]o", {}, {"perro": 13}),
        ("es", "perro", {}, {"perro": 7}),
        ("es", "peo", {"contains": "rr"}, {"perro": 13}),
    ],
)
def test_a_rack_has_the_tiles_of_the_edition(listed, language, tiles, board, plays):
    found = rack.find_words(tiles, listed(language, "Bär Maße żal łza été ёж perro"), **board)
    assert {play.word: play.points for play in found} == plays


def test_the_bundled_words_are_spelled_again_for_a_rack(german):
    assert rack.find_words("bär", german, all_tiles=True) == [("bär", 10, (), 3)]


@pytest.mark.kernel
def test_spanish_racks_against_the_reference(listed):
    draws, tiles = random.Random(2), ["a", "c", "h", "r", "ch", "rr"]
    words = {"".join(draws.choices(tiles, k=draws.randint(2, 4))) for _ in range(300)}
    lexicon, values = listed("es", " ".join(words)), resolve_language("es").scrabble_values
    for _ in range(40):
        hand = "".join(f"[{t}]" if t[1:] else t for t in draws.choices([*tiles, "?"], k=5))
        expected = rack_reference.find_words(hand, words, values=values)
        assert [play[:2] for play in rack.find_words(hand, lexicon)] == [p[:2] for p in expected]


def test_wordbrain(listed):
    [[step]] = wordbrain.solve("mè/er", ["mè4"], listed("fr", "mère")).solutions
    assert step.word == "mere"
    with pytest.raises(BoggleError, match="keep_accents"):
        wordbrain.solve("bä/rs", [4], listed("de", "Bärs"))


def test_wiktionary():
    url = wiktionary_url("Bär", resolve_language("de"))
    assert url == "https://de.wiktionary.org/wiki/B%C3%A4r"
    assert wiktionary_url("cat", UNKNOWN) == wiktionary_url("cat", ENGLISH)


def test_a_language_implies_the_affixes(tmp_path):
    (tmp_path / "es.dic").write_text("1\naño/S\n", "utf-8")
    (tmp_path / "es.aff").write_text("SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n")
    for options in {"language": "es"}, {"affixes": True}:
        assert list(Lexicon.from_file(tmp_path / "es.dic", **options)) == ["año", "años"]
    with pytest.warns(boggle.BoggleWarning, match="affixes=True"):
        assert list(Lexicon.from_file(tmp_path / "es.dic")) == ["año"]


def test_italian_takes_the_words_that_are_installed(tmp_path, monkeypatch):
    # A language is loaded only once, and no other test keeps the accents of this one.
    italian, path = resolve_language("it", keep_accents=True), tmp_path / "italian"
    monkeypatch.setitem(italian.facts["installed"], "paths", [str(tmp_path / "none"), str(path)])
    with pytest.raises(WordListError, match="install hunspell-it"):
        Lexicon.default("it", keep_accents=True)
    path.write_text("città\nRoma\nl'acqua\necc\nccxl\nmcmxiv\n", "utf-8")
    with warnings.catch_warnings(action="error"):
        lexicon = Lexicon.default("it", keep_accents=True)
        assert list(lexicon) == list(lexicon.common()) == ["città"]
