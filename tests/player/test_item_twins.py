"""Campaigns that differ in an item's private text, or in a hidden light, look alike to players."""

from table_top import Table
from twins import Twin, assert_alike

from refscreen.engine.text.commands import read_command

START = [
    "add survivor Ada hp=9 str=18 dex=10 wil=10 food=9 water=9",
    "add survivor Ben hp=9 str=18 dex=10 wil=10 food=9 water=9",
    "add survivor Vane hp=9 str=18 dex=10 wil=10 food=9 water=9",
    "hide Vane",
    "set party safe=yes",
    "give Vane Torch",
    "give Ada Locket",
    'item Ada Locket uses=3 light=20 "text=Silver, and dented."',
]
PLAY = [
    "display Ada Locket",
    "spend Ada Locket",
    "light Ada Locket",
    "transfer Ada Ben Locket",
    "wait 2 hours",
    "set Ben str=0",
    "scavenge Ben",
]


def test_a_private_text_and_a_hidden_light_reach_no_output(qapp):
    secrets = ['item Ada Locket "secret=It holds the code."', "light Vane Torch"]
    with Table() as plain, Table() as secretive:
        one = Twin(plain, START)
        other = Twin(secretive, START + secrets)
        for line in PLAY:
            assert assert_alike(one, other, read_command(line))
        assert secretive["Ada"].items[-1].secret == "It holds the code."
        assert one.on_paper() == other.on_paper()
        assert "Silver, and dented." in str(other.on_paper()[0])
