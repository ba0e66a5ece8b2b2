"""Lists the stored pictures that a frame must carry."""

from refscreen.player.show.on_air import OnAir


def pictures_of(on_air: OnAir) -> set[str]:
    """The hashes of all the pictures that are named in what is on the air."""
    view = on_air.view
    names = {card.face.portrait for card in (*view.cards, *view.lineup)}
    names.update(cue.face.portrait for cue in (on_air.cue, *on_air.deaths) if cue and cue.face)
    names.add(view.look.logo)
    if view.tableau:
        names.update(each.face.portrait for each in view.tableau.sitters)
    if view.poster:
        names.add(view.poster.picture)
    if view.battlefield:
        names.add(view.battlefield.picture)
        names.update(each.face.portrait for each in view.battlefield.crowds)
    if view.plan:
        names.update(each.portrait for room in view.plan.sketch.rooms for each in room.tokens)
    return names - {""}
