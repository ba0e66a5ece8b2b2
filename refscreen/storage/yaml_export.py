"""A whole campaign as readable YAML, and back."""

from pathlib import Path

import msgspec
import yaml

from refscreen.content.yaml_files import read_yaml
from refscreen.engine.turn import Outcome
from refscreen.errors import Refused
from refscreen.model.campaign import Campaign
from refscreen.model.checks import flaw, map_flaw
from refscreen.model.creature import Record
from refscreen.model.log import Entry, Reading
from refscreen.storage.campaign_file import FORMAT_VERSION


class _Export(Record, frozen=True):
    format: int
    campaign: Campaign
    log: tuple[Entry, ...] = ()
    readings: tuple[Reading, ...] = ()


def to_yaml(whole: Outcome) -> str:
    export = _Export(FORMAT_VERSION, whole.campaign, whole.entries, whole.readings)
    plain = msgspec.json.decode(msgspec.json.encode(export, order="deterministic"))
    return yaml.dump(
        plain, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, default_flow_style=None
    )


def from_yaml(path: Path) -> Outcome:
    export = read_yaml(path, _Export)
    if export.format > FORMAT_VERSION:
        raise Refused(f"{path.name} was exported by a newer refscreen: update to read it.")
    campaign = export.campaign
    parts = [part for entry in export.log for part in (*entry.parts, *entry.public)]
    named = {part.who for part in parts} | {entry.about for entry in export.log}
    strangers = named - {0, *campaign.creatures, *campaign.departed}
    problem = flaw(campaign) or map_flaw(campaign.map)
    if problem or strangers:
        raise Refused(f"{path.name} does not add up: {problem or 'the log names a stranger'}.")
    return Outcome(campaign, export.log, export.readings)
