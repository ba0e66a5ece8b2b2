"""What `refscreen export --adventure` does."""

from pathlib import Path

from refscreen.adventures import files, plain_yaml
from refscreen.base.errors import Refused
from refscreen.base.output import say, write_whole_bytes
from refscreen.session.adventure_export import FARTHEST_REACH, Preparation
from refscreen.session.session import Session


def export(session: Session, output: Path | None, reach: int | None, survivors: bool) -> None:
    """Writes all of a campaign's preparation to a file, or prints it if it has no pictures."""
    if reach is not None and not 0 <= reach <= FARTHEST_REACH:
        raise Refused(f"--hexes takes a number from 0 to {FARTHEST_REACH}.")
    preparation = Preparation(session.game, session.campaign)
    choice = preparation.everything(session.file.path.stem, survivors)._replace(reach=reach)
    parcel = preparation.parcel(choice, session.file.picture)
    if output:
        write_whole_bytes([files.packed(parcel)], output)
    elif parcel.pictures:
        raise Refused("This adventure has pictures, which cannot be printed: give --output FILE.")
    else:
        say([plain_yaml.dump(parcel.adventure, in_ascii=True).removesuffix("\n")])
