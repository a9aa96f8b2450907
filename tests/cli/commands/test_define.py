"""`boggle define`."""

import json

from imports import modules_imported


def test_text_gives_each_word_under_its_headings(cli):
    status, stdout, stderr = cli("define", "TARNS", "zzyzx")
    assert (status, stderr) == (0, "")
    assert stdout.splitlines() == [
        *(
            "tarns",
            "  tarn, noun (WordNet 3.0)",
            "    1. a mountain lake (especially one formed by glaciers)",
            "",
        ),
        "zzyzx: no definition is bundled. Try https://en.wiktionary.org/wiki/zzyzx",
    ]


def test_json_is_one_object_or_a_list_of_them(cli):
    one = json.loads(cli("define", "geese", "--format", "json").stdout)
    assert (one["word"], one["senses"][0]["lemma"]) == ("geese", "goose")
    assert one["senses"][0]["source"] == "WordNet 3.0"
    several = json.loads(cli("define", "geese", "zzyzx", "--format", "json").stdout)
    assert several == {"words": [one, {"word": "zzyzx", "senses": []}]}


def test_a_word_cannot_act_on_the_terminal(cli):
    status, stdout, _ = cli("define", "\x1b[2J", "a/b?c")
    assert (status, stdout.count("no definition")) == (0, 2)
    assert "\x1b" not in stdout
    assert "wiki/a%2Fb%3Fc" in stdout


def test_no_word_is_bad_input(cli):
    assert [cli("define").status, cli("define", " ").status] == [2, 2]


def test_a_look_up_waits_for_no_solver():
    assert not {"numpy", "rich", "textual"} & modules_imported("boggle.cli.main", "define", "cat")
