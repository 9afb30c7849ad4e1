import pytest

from treegraft.errors import InputError
from treegraft.transfer.typology import wals_similarities

LANGUAGES = """\
ID,Name,ISO639P3code,ISO_codes
tar,Target,aaa,aaa
dia,"Source, dialect",bbb,bbb
std,Source,bbb,bbb
aaa,Namesake,,ccc ddd
nil,Undescribed,eee,eee
"""
VALUES = {"tar": "1234", "dia": "99", "std": "129456789012", "aaa": "1"}


@pytest.fixture
def tables(tmp_path):
    rows = [f"{row},{n}A,{value}\n" for row, values in VALUES.items() for n, value in enumerate(values)]
    (tmp_path / "languages.csv").write_text(LANGUAGES, encoding="utf-8-sig", newline="\r\n")
    (tmp_path / "values.csv").write_text("Language_ID,Parameter_ID,Value\n" + "".join(rows))
    return tmp_path / "languages.csv", tmp_path / "values.csv"


def test_similarity_is_a_share_of_the_features_of_the_target(tables):
    assert wals_similarities(*tables, "aaa", ["ddd", "eee", "zzz"]) == {"ddd": 0.25, "eee": 0, "zzz": 0}


def test_fullest_row_stands_for_a_code_unless_one_is_named(tables):
    expected = {"bbb": 0.75, "wals:dia": 0, "wals:aaa": 0.25}
    assert wals_similarities(*tables, "wals:tar", list(expected)) == expected


def test_thinly_described_target_is_warned_of(tables, caplog):
    wals_similarities(*tables, "bbb", ["aaa"])
    assert "only" not in caplog.text
    wals_similarities(*tables, "aaa", ["bbb"])
    assert "only 4 features of aaa" in caplog.text


@pytest.mark.parametrize("target", ["zzz", "eee", "wals:zzz"])
def test_target_that_wals_lacks_gives_nothing(tables, target, caplog):
    assert wals_similarities(*tables, target, ["bbb"]) == {}
    assert f"no features of {target}" in caplog.text


def test_wrong_table_is_named(tables):
    with pytest.raises(InputError, match=r"values\.csv:1: no column ID"):
        wals_similarities(*reversed(tables), "aaa", ["bbb"])
