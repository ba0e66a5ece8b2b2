"""One large room in front, and the small ones behind and beside it."""

from math import sqrt

from refscreen.sites.generator.chance import Chance
from refscreen.sites.generator.grid import EAST, NORTH, WEST, Rect, along
from refscreen.sites.generator.plot import PASSAGE_WIDTH, Brief, Plot
from refscreen.sites.generator.slicing import push_out
from refscreen.sites.generator.spaces import in_neighbourly_order
from refscreen.sites.generator.suites import put_row, shape_suite, take, total_width


def hall(brief: Brief, chance: Chance) -> Plot:
    main, *others = brief.heads
    is_nave = main.holds("pew")
    stretch = chance.between(0.6, 0.8) if is_nave else chance.between(1.0, 1.8)
    width = max(3, round(sqrt(main.area * stretch)))
    rect = Rect(0, 0, width, max(3, round(main.area / width)))
    order = in_neighbourly_order(others + main.children, chance)
    depth = chance.pick((3, brief.depth, 4))
    suites = [shape_suite(space, depth) for space in order]
    is_crowded = total_width(suites) > rect.width + rect.height

    sides = {}
    if is_crowded or (len(suites) > 2 and chance.happens(0.4)):
        sides[WEST] = take(suites, rect.height)
    if total_width(suites) > rect.width + depth + 2:
        sides[EAST] = take(suites, rect.height)
    length = total_width(suites)
    if abs(length - rect.width) <= 2 and length >= 4 and not is_nave:
        rect = Rect(0, 0, length, max(3, round(main.area / length)))

    plot = Plot(main)
    plot.put(main, rect)
    overhang = max(0, length - rect.width)
    start = -min(overhang, depth) if sides else -chance.pick((0, overhang // 2))
    back = rect
    if is_crowded and len(suites) > 2 and chance.happens(0.5):
        back = Rect(start, -PASSAGE_WIDTH, length, PASSAGE_WIDTH)
        plot.put(brief.passage(), back)
        start = 0
    put_row(plot, along(back, NORTH), suites, start)
    for side, row in sides.items():
        put_row(plot, along(rect, side), row)
    plot.square_off()
    push_out(plot, chance.whole(0, 2), chance)
    rect = plot.rects[main]
    if rect.width >= 8 and not main.is_garage and chance.happens(0.5):
        margin = (rect.width - 4) // 2
        porch = Rect(rect.left + margin, rect.bottom, rect.width - 2 * margin, 1)
        if plot.is_free(porch):
            plot.put(main, porch)
    return plot
