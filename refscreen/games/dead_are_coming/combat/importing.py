"""Brings creatures into the campaign from a file of stat blocks."""

from refscreen.base.errors import Refused
from refscreen.base.phrases import counted
from refscreen.content import owning
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.params.files import NamedText
from refscreen.engine.wording import bad, quiet, strong
from refscreen.model.own_things import OwnCreature


@action("creature import", "Import stat blocks", "Fight")
def import_creatures(ctx: Context, file: NamedText) -> None:
    """Adds the stat blocks in a text file to this campaign's bestiary. The log shows how each was
    read. One that has no name, or whose name is taken, is left out."""
    # Imported here, since its patterns are slow to compile and most runs read no block.
    from refscreen.games.dead_are_coming.rulebook import pasted_blocks

    creatures = pasted_blocks.read(ctx.rules, file.text)
    obstacles = pasted_blocks.obstacles(ctx.rules, creatures)
    if all(obstacles):
        raise Refused(f"No creature in {file.name} can be kept. {obstacles[0]}")
    ctx.log(f"{counted(obstacles.count(None), 'creature')} imported from {file.name}.")
    for (name, block, doubts), obstacle in zip(creatures, obstacles, strict=True):
        summary = pasted_blocks.summary(block)
        if obstacle:
            ctx.log(bad("Left out"), f": {summary}. {obstacle}")
            continue
        ctx.campaign = owning.with_own(ctx.campaign, OwnCreature(name, block, owned=True))
        ctx.log(strong(name), f": {summary}.", *(quiet(f" {each}") for each in doubts))
