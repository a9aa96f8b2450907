

def test_spellings_that_differ_only_by_a_capital_are_shown_once(cli):
    arguments = "check", "mas/ess/nee", "essen", "masse", "--language", "de"
    shown = cli(*arguments).stdout
    assert ("Masse/Maße" in shown, "Essen" in shown, "Essen/" in shown) == (True, True, False)
    assert '"spellings": ["Essen", "essen"]' in cli(*arguments, "--format", "json").stdout
