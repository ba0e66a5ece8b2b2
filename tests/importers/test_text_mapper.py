import pytest

from refscreen.base.errors import Refused
from refscreen.model.hexes import Coord

MAP = """\
# A ragged little island
0202 dark-green fir-forest “Café Wood” 30\t
0101 soil keep "The Hold"
0102 mountain cave
0301 grey
0302 gloop town "Home|Harbour"
0002-0302 trail "Old Way"
0101-0102 river
0101-0301 ley-line
forest attributes fill="green"
other <text x="1">Title</text>
include https://example.invalid/shapes.txt
what is this
"""


@pytest.fixture
def load(table, tmp_path):
    def loaded(data):
        (tmp_path / "my map.txt").write_bytes(data if isinstance(data, bytes) else data.encode())
        return table.do(f'map import "{tmp_path / "my map.txt"}"')

    return loaded


@pytest.mark.parametrize(
    ("encoding", "ending"),
    [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r\n")],
)
def test_a_map_reads_the_same_however_it_was_saved(table, load, encoding, ending):
    said = load(MAP.replace("\n", ending).encode(encoding))
    hexes = {each["hex"]: each for each in table.state()["hexes"]}
    assert {
        key: (each["terrain"], each["label"], each["marker"]) for key, each in hexes.items()
    } == {
        "0101": ("plains", "The Hold", "fort"),
        "0102": ("mountains", "", "cave"),
        "0202": ("thick forest", "Café Wood", ""),
        "0301": ("plains", "", ""),
        "0302": ("town", "Harbour", ""),
    }
    assert [key for key, each in hexes.items() if each["river"]] == ["0101", "0102"]
    assert hexes["0302"]["road"]
    assert said == (
        "Imported my map.txt: 5 hexes, 1 road and 1 river."
        " Words not understood: gloop and ley-line (a path)."
        " Not followed: include https://example.invalid/shapes.txt."
        " Lines not understood: 13."
    )


def test_an_include_is_never_followed(table, load, tmp_path):
    (tmp_path / "more.txt").write_text("0505 city")
    load(f"0101 forest\ninclude {tmp_path / 'more.txt'}\ninclude more.txt")
    assert len(table.state()["hexes"]) == 1


def test_negative_hexes_move_by_an_even_number_of_columns(table, load):
    assert "2 right and 2 down" in load("-01-01 swamp\n0000 hill\n010101 cave\n120.045 lake")
    region = table.campaign.map
    assert [region[Coord(*at)].terrain for at in ((1, 1), (2, 2), (122, 47))] == [
        "swamp",
        "hills",
        "water",
    ]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no line names a hex"),
        (b"Dear diary,", "no line names a hex"),
        (b"301.001 forest", "limit is 300"),
        (bytes(range(256)) * 9, "not a text file"),
        (b"0101 forest\n" * 900_000, "limit of 10 MB"),
    ],
    ids=["empty", "prose", "wide", "binary", "huge"],
)
def test_a_bad_file_leaves_the_map_alone(table, load, data, cause):
    before = table.campaign
    with pytest.raises(Refused, match=cause):
        load(data)
    assert table.campaign == before


def test_an_import_can_be_undone(table, load):
    before = table.campaign
    load(MAP)
    table.do("undo")
    assert table.campaign == before
