"""Waits for scripts to run.

Where there is `fork`, each runs in a copy of this process, which spares it Python's start.
Elsewhere this process runs one script, and ends.
"""

import contextlib
import gc
import importlib
import json
import os
import select
import signal
import sys

from . import channel, script

# Importing these does nothing that a script could notice, and takes longer than a small job.
_WORTH_KEEPING = {"csv", "datetime", "decimal", "mrjob.job", "mrjob.step", "random", "statistics"}


def _wait_for(child: int, lifeline: int, engine: channel.Channel) -> int:
    """Returns the exit status as Java gives it. Kills the child if the engine hangs up."""
    if sys.platform == "win32":
        raise NotImplementedError
    ends = select.poll()
    ends.register(lifeline, select.POLLHUP)
    ends.register(engine.incoming, select.POLLHUP)
    if lifeline not in dict(ends.poll()):
        with contextlib.suppress(OSError):
            os.kill(child, signal.SIGKILL)
    status = os.waitpid(child, 0)[1]
    return os.WEXITSTATUS(status) if os.WIFEXITED(status) else 128 + os.WTERMSIG(status)


def serve() -> None:
    engine = channel.Channel()
    while True:
        kind, payload = engine.receive()
        if kind != channel.RUN:
            continue  # The last script ended before it took this.
        request = json.loads(payload)
        for name in request["imports"]:
            if name in _WORTH_KEEPING:
                with contextlib.suppress(Exception):  # The script's own import will report it.
                    importlib.import_module(name)
        gc.freeze()
        if sys.platform == "win32":
            script.run(engine, request)
        lifeline, held = os.pipe()
        child = os.fork()
        if child == 0:
            script.run(engine, request)
        os.close(held)
        engine.send(channel.EXITED, b"%d" % _wait_for(child, lifeline, engine))
        os.close(lifeline)
