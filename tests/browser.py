"""Headless Chromium, worked through its DevTools socket."""

import base64
import json
import os
import subprocess
import time
from itertools import count
from pathlib import Path

from websockets.sync.client import connect

_QUIET = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --no-proxy-server --remote-debugging-port=0"
)


def until(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return found


class Browser:
    def __init__(self, profile):
        as_root = hasattr(os, "geteuid") and os.geteuid() == 0
        flags = [*_QUIET.split(), f"--user-data-dir={profile}", *["--no-sandbox"] * as_root]
        self._process = subprocess.Popen(
            ["chromium", *flags, "about:blank"],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        note = Path(profile) / "DevToolsActivePort"
        until(lambda: note.exists() and len(note.read_text().split()) == 2, 60)
        port, path = note.read_text().split()
        self._socket = connect(
            f"ws://127.0.0.1:{port}{path}", max_size=None, proxy=None
        ).__enter__()
        self._ids = count(1)
        self.events = []

    def call(self, method, session=None, **params):
        message = {"id": next(self._ids), "method": method, "params": params}
        self._socket.send(json.dumps(message | ({"sessionId": session} if session else {})))
        while (reply := json.loads(self._socket.recv(60))).get("id") != message["id"]:
            self.events.append(reply)
        return reply["result"]

    def open(self, address, size):
        return Tab(self, address, size)

    def close(self):
        self.call("Browser.close")
        self._socket.close()
        self._process.wait(30)


class Tab:
    def __init__(self, browser, address, size):
        self._browser = browser
        self._target = browser.call("Target.createTarget", url="about:blank", newWindow=True)
        self._session = browser.call("Target.attachToTarget", flatten=True, **self._target)[
            "sessionId"
        ]
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False}
        self._call("Emulation.setDeviceMetricsOverride", **metrics)
        self._call("Emulation.setDefaultBackgroundColorOverride", color=dict.fromkeys("rgba", 0))
        for domain in ("Network", "Runtime", "Log"):
            self._call(f"{domain}.enable")
        self._call("Page.navigate", url=address)
        until(lambda: self.value("document.getElementById('look')?.textContent"))
        self.value("import('/dom.js').then((dom) => { window.part = dom.part; })")

    def on_air(self):
        """All that the page has last been told."""
        return self.value("import('/air.js').then((module) => module.air)")

    def _call(self, method, **params):
        return self._browser.call(method, self._session, **params)

    def value(self, script):
        answer = self._call(
            "Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True
        )
        return answer["result"].get("value")

    def text(self):
        return self.value("document.body.hidden ? '' : document.body.innerText")

    def shows(self, words):
        return until(lambda: words in self.text())

    def events(self, method):
        own = (each for each in self._browser.events if each.get("sessionId") == self._session)
        return [each["params"] for each in own if each.get("method") == method]

    def settle(self):
        """Waits until the fonts have come and nothing moves."""
        self.value("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
        until(lambda: self.value("document.getAnimations().length") == 0)

    def work_in(self, seconds):
        """How much scripting, styling and layout the page does in that time."""
        self._call("Performance.enable")
        before = self._work()
        time.sleep(seconds)
        return self._work() - before

    def _work(self):
        kinds = ("ScriptDuration", "RecalcStyleCount", "LayoutCount")
        metrics = self._call("Performance.getMetrics")["metrics"]
        return sum(each["value"] for each in metrics if each["name"] in kinds)

    def picture(self):
        self.value("document.fonts.ready.then(() => 1)")
        return base64.b64decode(self._call("Page.captureScreenshot")["data"])

    def close(self):
        self._browser.call("Target.closeTarget", **self._target)
