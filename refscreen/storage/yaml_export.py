"""A whole campaign as readable YAML, and back."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from refscreen.content import yaml_files
from refscreen.engine.turn import Outcome
from refscreen.errors import Refused
from refscreen.model.campaign import Campaign
from refscreen.model.checks import flaw
from refscreen.model.creature import Record
from refscreen.model.hexmap import LARGEST, Hex, build_map
from refscreen.model.log import Entry, Reading
from refscreen.storage.campaign_file import FORMAT_VERSION


class _Export(Record, frozen=True):
    format: int
    campaign: Campaign
    hexes: dict[str, Hex] = {}
    """By number, in place of the map's chunks. One that is left out is unexplored plains."""
    log: tuple[Entry, ...] = ()
    readings: tuple[Reading, ...] = ()
    pictures: dict[str, bytes] = {}


def to_yaml(whole: Outcome) -> str:
    region = whole.campaign.map
    campaign = replace(whole.campaign, map=replace(region, chunks={}))
    hexes = {str(at): region[at] for at in region.coords()}
    export = _Export(
        FORMAT_VERSION, campaign, hexes, whole.entries, whole.readings, dict(whole.pictures)
    )
    return yaml_files.to_yaml(export)


def from_yaml(path: Path) -> Outcome:
    export = yaml_files.read_yaml(path, _Export)
    if export.format > FORMAT_VERSION:
        raise Refused(f"{path.name} was exported by a newer refscreen: update to read it.")
    size, plains = export.campaign.map, Hex()
    if not (0 <= size.columns <= LARGEST and 0 <= size.rows <= LARGEST):
        raise Refused(f"{path.name} has a map outside the limit of {LARGEST} by {LARGEST}.")
    if off_map := export.hexes.keys() - set(map(str, size.coords())):
        raise Refused(f"{path.name} does not add up: hex {min(off_map)} is off the map.")
    region = build_map(size.columns, size.rows, lambda at: export.hexes.get(str(at), plains))
    campaign = replace(export.campaign, map=replace(size, chunks=region.chunks))
    if problem := flaw(campaign) or _flaw_of_log(export.log, campaign):
        raise Refused(f"{path.name} does not add up: {problem}.")
    return Outcome(campaign, export.log, export.readings, export.pictures)


def _flaw_of_log(log: Sequence[Entry], campaign: Campaign) -> str:
    named = {part.who for entry in log for part in (*entry.parts, *entry.public)}
    named |= {entry.about for entry in log}
    strangers = named - {0, *campaign.creatures, *campaign.departed}
    return "the log names a stranger" if strangers else ""
