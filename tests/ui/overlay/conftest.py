"""Fixtures for the stream's server, and for its pages in a real browser."""

import shutil
import socket
from contextlib import closing

import pytest
from browser import Browser

from refscreen.overlay.pages import PAGES


@pytest.fixture
def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@pytest.fixture
def port(ref, free_port):
    ref.window.broadcast.stream.start(free_port)
    return free_port


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    if not shutil.which("chromium"):
        pytest.skip("Chromium is not installed")
    with closing(Browser(tmp_path_factory.mktemp("chromium"))) as started:
        yield started


@pytest.fixture
def page(browser, port):
    tabs = []

    def opened(wanted, size=None):
        """Opens a page, or the one of that name, at its stated size unless another is given."""
        chosen = PAGES.get(wanted, wanted)
        tabs.append(browser.open(chosen.address(port), size or chosen.size))
        return tabs[-1]

    yield opened
    for tab in tabs:
        assert tab.events("Runtime.exceptionThrown") == []
        tab.close()
