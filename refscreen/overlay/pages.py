"""Everything that the server may hand out, by its path."""

from collections.abc import Mapping
from dataclasses import dataclass
from string import Template

from refscreen.base import folders

HOST = "127.0.0.1"
USUAL_PORT = 47615
_FONTS = ("Inter-Regular.otf", "Inter-SemiBold.otf", "BebasNeue-Regular.otf")


@dataclass(frozen=True)
class Page:
    """One page that a streamer can add as a Browser Source."""

    path: str
    title: str
    size: tuple[int, int]
    """What to give the Browser Source. A page is scaled to the width that it gets."""

    def address(self, port: int) -> str:
        return f"http://{HOST}:{port}{self.path}"


PAGES = {
    "screen": Page("/", "The whole screen", (1920, 1080)),
    "party": Page("/party", "Party bars", (660, 1080)),
    "order": Page("/order", "Turn order", (480, 1080)),
    "roll": Page("/roll", "Latest roll", (1400, 420)),
    "clock": Page("/clock", "Clock and weather", (1400, 110)),
    "countdowns": Page("/countdowns", "Public countdowns", (660, 540)),
    "map": Page("/map", "Map", (1130, 800)),
}
Assets = Mapping[str, tuple[str, bytes]]
"""Each path's media type and content."""


def assets(colours: Mapping[str, str]) -> Assets:
    """The pages, fonts, style and script, in the theme's colours."""
    folder = folders.RESOURCES / "overlay"
    html = Template((folder / "page.html").read_text("utf-8"))
    tokens = "".join(f"--{name}: {code};" for name, code in colours.items())
    style = f":root {{{tokens}}}\n{(folder / 'overlay.css').read_text('utf-8')}"
    served = {
        "/overlay.css": ("text/css; charset=utf-8", style.encode()),
        "/overlay.js": ("text/javascript; charset=utf-8", (folder / "overlay.js").read_bytes()),
    }
    for piece, page in PAGES.items():
        text = html.substitute(piece=piece, title=page.title, width=page.size[0])
        served[page.path] = ("text/html; charset=utf-8", text.encode())
    for name in _FONTS:
        served[f"/{name}"] = ("font/otf", (folders.RESOURCES / "fonts" / name).read_bytes())
    return served
