"""The map's tool buttons, and the options of the one in hand."""

from collections.abc import Callable, Iterable, Sequence
from enum import Flag, auto
from functools import cached_property, partial
from typing import Literal

from msgspec import Struct
from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QComboBox, QFrame, QPushButton, QWidget

from refscreen.actions import secrets
from refscreen.actions.map import map_making, mapping
from refscreen.model.call import Call
from refscreen.model.hexes import Coord
from refscreen.model.hexmap import MARKERS, TERRAINS, Marker, Terrain
from refscreen.session.change import Aspect
from refscreen.ui.desk import Desk
from refscreen.ui.map.canvas import MapCanvas, Tool
from refscreen.ui.map.stamps import MARKER_ICONS, TERRAIN_ICONS
from refscreen.ui.map.tools import Aligner, Brush, Click, Pointer
from refscreen.ui.theme import icons, tokens
from refscreen.ui.widgets.basics import button, combo, label, tooltip
from refscreen.ui.widgets.layouts import STRETCH, column, frame, refill, row
from refscreen.ui.widgets.pictures import choose_picture

_LONGEST_SIDE = 5000
_TOOLS_FOR_PLAY = 3
"""How many of the tools are always out. The pencil unfolds the rest."""
_PINNING = "Drag a landmark onto its hex.", "Now drag a far one onto its hex."


class _Option(Flag):
    """The parts of the line of options."""

    NONE = 0
    TERRAIN = auto()
    MARKER = auto()
    BRUSH = auto()
    ERASE = auto()
    CHOOSE = auto()
    REMOVE = auto()
    HINT = auto()
    EVEN = auto()
    UNPIN = auto()


def _icon_combo(name: str, entries: Iterable[tuple[str, QIcon]]) -> QComboBox:
    box = combo(name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    box.setMaxVisibleItems(20)
    for text, icon in entries:
        box.addItem(icon, text)
    return box


class _Options(QFrame):
    """The line of options under the tools. Each tool shows a few of them."""

    def __init__(self, desk: Desk, aligner: Aligner) -> None:
        super().__init__()
        self.terrain = _icon_combo(
            "Terrain", ((each, icons.icon(TERRAIN_ICONS[each])) for each in TERRAINS)
        )
        self.marker = _icon_combo(
            "Marker kind",
            [
                *((each, icons.icon(MARKER_ICONS[each])) for each in MARKERS),
                ("none", icons.icon("eraser")),
            ],
        )
        self.brush = _icon_combo(
            "Brush size", ((each, QIcon()) for each in ("1 hex", "7 hexes", "19 hexes", "37 hexes"))
        )
        self.erase = QCheckBox("Erase")
        self.hint = label(role="quiet")
        even = QCheckBox("In proportion")
        even.setChecked(True)
        even.toggled.connect(partial(setattr, aligner, "in_proportion"))
        choose = partial(choose_picture, self, desk, map_making.picture.call, _LONGEST_SIDE)
        remove = partial(desk.do, map_making.picture.call())
        self._widgets: dict[_Option, QWidget] = {
            _Option.TERRAIN: self.terrain,
            _Option.MARKER: self.marker,
            _Option.BRUSH: self.brush,
            _Option.ERASE: self.erase,
            _Option.CHOOSE: button("Choose a picture…", choose, role="small"),
            _Option.REMOVE: button("Remove", remove, role="small"),
            _Option.HINT: self.hint,
            _Option.EVEN: even,
            _Option.UNPIN: button("Unpin", aligner.unpin, role="small"),
        }
        self.setLayout(row(*self._widgets.values(), STRETCH, margin="tight"))

    def show_only(self, wanted: _Option) -> None:
        for option, widget in self._widgets.items():
            widget.setVisible(option in wanted)
        self.setVisible(bool(wanted))
        self.layout().activate()


class _Entry(Struct, frozen=True):
    """A tool, with what its button shows and the options that it needs."""

    name: str
    icon: str
    tip: str
    tool: Tool
    needs: _Option


class Toolbox(QFrame):
    """Holds the map's tools, and gives the canvas the one that is chosen."""

    def __init__(
        self,
        desk: Desk,
        canvas: MapCanvas,
        pick: Callable[[Coord], object],
        changed: Callable[[], object],
    ) -> None:
        super().__init__(canvas)
        self.setProperty("role", "float")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self._desk = desk
        self._canvas = canvas
        self._changed = changed
        self.pointer = Pointer(desk, canvas, pick)
        self._aligner = Aligner(desk, canvas, self._show_options)
        self._entries = self._tools()
        self._wanted = _Option.NONE
        """The options on show."""
        self._group = QButtonGroup(self)
        self._buttons = [self._button(each) for each in self._entries[:_TOOLS_FOR_PLAY]]
        self._pencil = button("", self._fold_or_unfold, "pencil", "flat", "Draw on the map")
        self._pencil.setCheckable(True)
        self._drawing = frame(row(gap=""))
        self._drawing.hide()
        tools = row(*self._buttons, self._pencil, self._drawing, STRETCH, gap="")
        self.setLayout(column(tools, gap=""))
        self.layout().setContentsMargins(2, 2, 2, 2)
        desk.follow(self, Aspect.MAP, self._show_options)
        self._buttons[0].setChecked(True)
        canvas.use(self.pointer)
        self._show_options()

    @cached_property
    def _options(self) -> _Options:
        """Made when a tool first needs one, since travelling needs none."""
        made = _Options(self._desk, self._aligner)
        self.layout().addWidget(made)
        return made

    @property
    def _chosen_terrain(self) -> Terrain:
        return TERRAINS[self._options.terrain.currentIndex()]

    @property
    def _chosen_marker(self) -> Marker | Literal["none"]:
        at = self._options.marker.currentIndex()
        return MARKERS[at] if at < len(MARKERS) else "none"

    def _tools(self) -> list[_Entry]:
        desk = self._desk
        canvas = self._canvas

        def brush(call: Callable[[Sequence[Coord]], Call], colour: Callable[[], str]) -> Brush:
            return Brush(desk, canvas, call, colour, lambda: self._options.brush.currentIndex())

        def line(call: Callable[[Sequence[Coord], bool], Call], colour: str) -> Brush:
            return Brush(
                desk,
                canvas,
                lambda coords: call(coords, self._options.erase.isChecked()),
                lambda: "bad" if self._options.erase.isChecked() else colour,
            )

        def click(do: Callable[[Coord], object]) -> Click:
            return Click(desk, canvas, do)

        paint = brush(
            lambda coords: mapping.paint.call(coords, self._chosen_terrain),
            lambda: self._chosen_terrain.replace(" ", "_"),
        )
        road = line(mapping.road.call, "road")
        river = line(mapping.river.call, "river")
        return [
            _Entry(
                "Travel",
                "cursor-default-outline",
                "click a hex for the way there",
                self.pointer,
                _Option.NONE,
            ),
            _Entry(
                "Reveal",
                "eye",
                "click or brush to show hexes to the players",
                brush(secrets.reveal.call, lambda: "map_text"),
                _Option.BRUSH,
            ),
            _Entry(
                "Hide",
                "eye-off",
                "click or brush to bring the fog back",
                brush(secrets.hide.call, lambda: "map_ground"),
                _Option.BRUSH,
            ),
            _Entry(
                "Paint",
                "brush",
                "brush terrain on",
                paint,
                _Option.TERRAIN | _Option.BRUSH,
            ),
            _Entry(
                "Fill",
                "format-color-fill",
                "repaint a whole mass of terrain",
                click(lambda at: desk.do(mapping.fill.call(at, self._chosen_terrain))),
                _Option.TERRAIN,
            ),
            _Entry("Road", "road-variant", "drag along its course", road, _Option.ERASE),
            _Entry("River", "waves", "drag along its course", river, _Option.ERASE),
            _Entry(
                "Marker",
                "flag",
                "put a symbol on a hex",
                click(lambda at: desk.do(mapping.marker.call(at, self._chosen_marker))),
                _Option.MARKER,
            ),
            _Entry(
                "Picture",
                "image-outline",
                "put your own map under the grid",
                self._aligner,
                _Option.CHOOSE,
            ),
        ]

    def _button(self, entry: _Entry) -> QPushButton:
        made = button("", partial(self._take, entry.tool), entry.icon, "flat", entry.name)
        made.setToolTip(tooltip(f"{entry.name}: {entry.tip}"))
        made.setCheckable(True)
        self._group.addButton(made)
        return made

    def _fold_or_unfold(self) -> None:
        if self._drawing.layout().count() == 0:
            refill(self._drawing.layout(), *map(self._button, self._entries[_TOOLS_FOR_PLAY:]))
        self._drawing.setVisible(self._pencil.isChecked())
        self.put_away()

    def put_away(self) -> None:
        self._buttons[0].click()

    def _take(self, tool: Tool) -> None:
        self._canvas.use(tool)
        self._show_options()
        self._changed()

    @property
    def painting_terrain(self) -> bool:
        return _Option.TERRAIN in self._needs(self._canvas.tool)

    def _needs(self, tool: Tool) -> _Option:
        return next((each.needs for each in self._entries if each.tool is tool), _Option.NONE)

    def _show_options(self) -> None:
        tool = self._canvas.tool
        pinned = self._aligner.pin is not None
        wanted = self._needs(tool)
        if tool is self._aligner and self._desk.campaign.map.backdrop:
            wanted = _Option.HINT
            wanted |= _Option.EVEN | _Option.UNPIN if pinned else _Option.CHOOSE | _Option.REMOVE
        if wanted or self._wanted:
            self._options.hint.setText(_PINNING[pinned])
            self._options.show_only(wanted)
        self._wanted = wanted
        self.layout().activate()
        self.setGeometry(
            tokens.size("gap"),
            tokens.size("gap"),
            self.sizeHint().width(),
            self.sizeHint().height(),
        )
