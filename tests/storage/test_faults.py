"""Real processes, killed while they write, or writing all at once."""

import random
import signal
import subprocess
import sys
import time
from contextlib import closing

import pytest
from table_top import beginning

from refscreen.session import campaigns, chronicle
from refscreen.session.session import Session


@pytest.fixture
def path(tmp_path):
    campaigns.create(tmp_path / "a.refscreen", beginning())
    return tmp_path / "a.refscreen"


def writer(path, commands):
    command = [sys.executable, "-m", "refscreen", "do", str(path), *commands]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def logged(path):
    with closing(Session.open(path)) as session:
        session.file.check()
        return chronicle.log_lines(session.campaign, session.whole_log)


@pytest.mark.parametrize("kills", [5, pytest.param(200, marks=pytest.mark.slow)])
def test_every_action_that_was_printed_outlives_a_kill(path, kills):
    rng = random.Random(kills)
    for life in range(kills):
        with writer(
            path, [f"announce Life {life}, step {step}" for step in range(2000)]
        ) as process:
            first = process.stdout.readline()
            time.sleep(rng.uniform(0, 0.03))
            process.kill()
            printed = (first + process.stdout.read()).splitlines()
        assert sys.platform == "win32" or process.returncode == -signal.SIGKILL
        saved = [line for line in logged(path) if line.startswith(f"Life {life},")]
        assert printed == saved[: len(printed)] != []
        assert len(saved) - len(printed) <= 1


def test_many_writers_lose_none_of_each_others_actions(path):
    writers = [writer(path, ["loot 1 food"] * 25) for _ in range(4)]
    for each in writers:
        each.communicate()
    assert [each.returncode for each in writers] == [0] * 4
    with closing(Session.open(path)) as session:
        assert session.campaign.party.values["food"] == 100
