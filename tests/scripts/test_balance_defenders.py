from scripts.balance import defenders as balance
from tests.support.defenders_builders import build_round_yaml, build_spell_row, write_rounds


def test_balance_table_fails_round_outside_target_range(tmp_path, capsys):
    arguments = ["--runs", "3", "--content", str(tmp_path)]
    write_rounds(tmp_path, a=build_round_yaml(build_spell_row(3, "E"), lives=1))
    assert balance.main(arguments) == 0
    assert capsys.readouterr().out.endswith("| 1. Test | 0.0% | 1.00 | 100.0% | 0.00 | 100.0% | 0.00 |\n")
    write_rounds(tmp_path, b=build_round_yaml(build_spell_row(3, "N")))
    assert balance.main(arguments) == 1
    assert capsys.readouterr().err.splitlines() == [
        "Round 2: the casual bot wins 100.0%, and should win 60% to 85%.",
        "Round 2: the idle bot wins.",
    ]
