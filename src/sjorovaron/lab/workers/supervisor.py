"""Runs a worker process, so that a bot that hangs or crashes can be caught and named.

The standard pools cannot end one task, nor say which one killed them, and a Dask worker may not start them.
"""

import os
import pickle
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread

from ...engine import Game
from ..errors import BotFailure, LabError
from ..experiment import Experiment
from ..referee import blame
from ..tally import Tally
from .options import WorkerOptions

_POLLS = 10  # of the journal, within the time that a choice may take

_ENVIRONMENT = {
    "OPENBLAS_NUM_THREADS": "1",  # every core has a worker already
    "OMP_NUM_THREADS": "1",
    "PYTHONHASHSEED": "0",  # a bot may iterate over a set
    "PYTHONUNBUFFERED": "1",  # keeps what a bot prints before a crash
}


class Supervisor:
    """Owns one worker process, which plays one game at a time."""

    def __init__(self, options: WorkerOptions) -> None:
        self._patience, self._hung = options.patience, False
        descriptor, name = tempfile.mkstemp(prefix="sjorovaron-journal-")
        os.close(descriptor)
        self._journal = Path(name)
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.worker", name],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, **_ENVIRONMENT, "PYTHONPATH": os.pathsep.join([*sys.path, str(options.folder)])},
            start_new_session=True,  # Ctrl+C must not reach it, even while it starts
        )

    def play(self, experiment: Experiment, number: int) -> Tally:
        assert self._process.stdin
        assert self._process.stdout
        os.truncate(self._journal, 0)
        answered = Event()
        watchdog = Thread(target=self._kill_if_hung, args=(answered,), daemon=True)
        watchdog.start()
        try:
            pickle.dump((experiment, number), self._process.stdin)
            self._process.stdin.flush()
            answer: Tally | Exception = pickle.load(self._process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            answer = self._explain_death(experiment, number)
        finally:
            answered.set()
            watchdog.join()
        if isinstance(answer, Exception):
            raise answer
        return answer

    def kill(self) -> None:
        """Ends the worker, and any process that a bot has started. Any thread may call this; `play` then raises."""
        if self._process.returncode is None and sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()

    def close(self) -> None:
        self.kill()
        with suppress(OSError), self._process:  # closes the pipes, and waits
            pass
        self._journal.unlink(missing_ok=True)

    def _kill_if_hung(self, answered: Event) -> None:
        """It counts polls, not seconds, so that no bot is blamed after the machine has slept."""
        length, idle_polls = 0, 0
        while not answered.wait(self._patience / _POLLS):
            before, length = length, self._journal.stat().st_size
            idle_polls = idle_polls + 1 if 0 < length == before else 0
            if idle_polls == _POLLS:
                self._hung = True
                self.kill()

    def _explain_death(self, experiment: Experiment, number: int) -> BotFailure | LabError:
        status = self._process.wait()
        how = f"signal {-status}" if status < 0 else f"exit status {status}"
        game = Game(experiment.island, len(experiment.bots), experiment.rules)
        for action in self._journal.read_text().splitlines():
            game.play(action)
        if not isinstance(game.to_act, int):
            return LabError(f"a worker ended with {how} before any bot was asked in game {number}")
        cause = f"gave no answer in {self._patience:g} s" if self._hung else f"was asked, and his process died ({how})"
        return blame(number, game, game.to_act, cause)
