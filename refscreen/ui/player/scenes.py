"""Chooses the scene for a view. Each painter is imported when it is first needed."""

from refscreen.player.view import PlayerView
from refscreen.ui.player.scene import Scene


def kind_for(view: PlayerView) -> type[Scene] | None:
    """The scene that shows this view, or None if the cards have the stage to themselves."""
    if view.tableau:
        from refscreen.ui.player.tableau import TableauBesideCards, TableauScene

        return TableauBesideCards if view.tableau.has_cards else TableauScene
    if view.poster:
        from refscreen.ui.player.poster import PosterScene

        return PosterScene
    if view.battlefield:
        from refscreen.ui.player.ranges import RangesScene

        return RangesScene
    return None
