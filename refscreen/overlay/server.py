"""Serves the pages on loopback, and pushes news to them, from a thread of its own.

News goes by WebSocket, because a browser allows only six event streams to a host, and all of
OBS's sources share one browser.
"""

import asyncio
import errno
import logging
import socket
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from http import HTTPStatus

from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response
from websockets.typing import Origin

from refscreen.base.errors import Refused
from refscreen.overlay.pages import HOST, Assets

News = Mapping[str, Callable[[], str]]
"""For each subject, what writes its message. A client is sent it whenever that is a new object."""
_PAGES_FEED = "/feed"
_EVENTS_FEED = "/events/v1"
# OBS applies its Custom CSS as an inline style.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; font-src 'self'; "
    "img-src 'self' data:; connect-src ws://{host}; frame-ancestors 'none'"
)
_LOG = logging.getLogger(__name__)
# A browser that hangs up, or opens a spare connection and never uses it, is no fault.
_LOG.addHandler(logging.NullHandler())


class Server:
    """The overlay's web server, which runs from when it is made until `stop`."""

    def __init__(self, port: int, assets: Assets) -> None:
        try:
            self._socket = socket.create_server((HOST, port))
        except OSError as error:
            busy = error.errno == errno.EADDRINUSE
            cause = "another program is using it" if busy else error.strerror
            raise Refused(f"The overlay cannot have port {port}: {cause}.") from error
        self._hosts = [f"{HOST}:{port}", f"localhost:{port}"]
        self._assets = assets
        self._latest: dict[str, News] = {_PAGES_FEED: {}, _EVENTS_FEED: {}}
        self._listeners: set[asyncio.Event] = set()
        # Windows' default loop stops listening if a client resets while it is being accepted.
        self._loop = asyncio.SelectorEventLoop()
        self._stopping = asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="overlay", daemon=True)
        self._thread.start()

    def publish(self, for_pages: News, for_tools: News) -> None:
        """Replaces the news. It returns at once, whatever the clients do."""
        latest = {_PAGES_FEED: for_pages, _EVENTS_FEED: for_tools}
        self._loop.call_soon_threadsafe(self._spread, latest)

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        server = await serve(
            self._feed,
            sock=self._socket,
            process_request=self._answer,
            origins=[Origin(f"http://{host}") for host in self._hosts],
            compression=None,
            max_size=128,
            server_header=None,
            logger=_LOG,
        )
        await self._stopping.wait()
        # A polite close would wait on a stalled client.
        server.server.close()
        for connection in server.connections:
            connection.transport.abort()

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """Serves an asset or refuses. For a feed it gives None, so the handshake goes on."""
        hosts = request.headers.get_all("Host")
        path = request.path.partition("?")[0]
        if len(hosts) != 1 or hosts[0].lower() not in self._hosts:
            return connection.respond(HTTPStatus.FORBIDDEN, "That host is not served here.\n")
        if path in self._latest:
            return None
        if path not in self._assets:
            return connection.respond(HTTPStatus.NOT_FOUND, "There is no such page.\n")
        kind, body = self._assets[path]
        headers = {
            "Content-Type": kind,
            "Content-Length": str(len(body)),
            "Content-Security-Policy": _POLICY.format(host=hosts[0]),
            "Cache-Control": "no-store",
            "Connection": "close",
        }
        return Response(HTTPStatus.OK, "OK", Headers(headers), body)

    def _spread(self, latest: dict[str, News]) -> None:
        """Keeps the news, and wakes each client's feed."""
        self._latest = latest
        for listener in self._listeners:
            listener.set()

    async def _feed(self, connection: ServerConnection) -> None:
        """Sends news to one client. A slow one skips to the latest, so nothing piles up."""
        stirred = asyncio.Event()
        assert connection.request is not None
        path = connection.request.path.partition("?")[0]
        sent: News = {}
        self._listeners.add(stirred)
        closed = asyncio.create_task(connection.wait_closed())
        closed.add_done_callback(lambda _: stirred.set())
        with suppress(ConnectionClosed):
            while not closed.done():
                stirred.clear()
                news = self._latest[path]
                for subject, write in news.items():
                    if sent.get(subject) is not write:
                        await connection.send(write())
                sent = news
                await stirred.wait()
        self._listeners.discard(stirred)
