"""Small files that stand in for the pages, so that OBS can be started before Refscreen.

OBS tries an address once. It opens a local file at `http://absolute/`, an origin that the server
does not trust, so a file only waits until the server is there and then goes to its page.
"""

import html
from string import Template
from urllib.parse import urlsplit

from refscreen.base import folders
from refscreen.overlay.pages import Page


def file_name(page: Page) -> str:
    """A name that tells the size to give the source. It is the same for any port or caption."""
    words = urlsplit(page.path).path.strip("/").replace("/", "-") or "screen"
    width, height = page.size
    return f"refscreen-{words}-{width}x{height}.html"


def file_for(page: Page, port: int) -> bytes:
    template = Template((folders.RESOURCES / "waiting.html").read_text("utf-8"))
    width, height = page.size
    text = template.substitute(
        title=html.escape(page.title),
        address=html.escape(page.address(port)),
        width=width,
        height=height,
    )
    return text.encode()
