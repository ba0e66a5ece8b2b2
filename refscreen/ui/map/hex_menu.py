"""Everything that can be done to a hex, as menu entries."""

from refscreen.engine.display import Control
from refscreen.model.hexes import Coord
from refscreen.model.hexmap import TERRAINS
from refscreen.ui.desk import Desk
from refscreen.ui.widgets.controls import SEPARATOR


def hex_menu(desk: Desk, where: Coord) -> list[Control]:
    campaign = desk.campaign
    at = str(where)
    place = campaign.map[where]
    paints = [
        Control(each.capitalize(), ("paint", at, each), checked=each == place.terrain)
        for each in TERRAINS
    ]
    fog = (
        Control("Show to the players", ("reveal", at))
        if place.fog == "unknown"
        else Control("Hide from the players", ("hide", at))
    )
    last = next((each.result for each in reversed(desk.log) if each.result), None)
    pins = (
        [Control(f"Pin the last result here ({last.table})", ("pin", at, last.text))]
        if last
        else []
    )
    return [
        fog,
        Control("Place the party here", ("place", at)),
        SEPARATOR,
        *desk.overland.hex_menu(campaign, where),
        *pins,
        SEPARATOR,
        Control("Terrain", menu=paints),
        Control("Name…", ("label", at), form=True, initial={"Name": place.label}),
        Control("Note…", ("note", at), form=True, initial={"Note": place.note}),
    ]
