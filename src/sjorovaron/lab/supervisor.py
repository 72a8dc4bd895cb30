"""Has games played in a process of their own, so that a bot who hangs or crashes can be caught and named.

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

from ..engine import Game
from .experiment import Experiment
from .failures import BotFailure, LabError
from .referee import blame
from .tally import Tally
from .worker_options import WorkerOptions

_LOOKS = 10  # at the journal, within the time that a choice may take

_ENVIRONMENT = {
    "OPENBLAS_NUM_THREADS": "1",  # every core has a worker already
    "OMP_NUM_THREADS": "1",
    "PYTHONHASHSEED": "0",  # a bot may go through a set
    "PYTHONUNBUFFERED": "1",  # what he printed before he crashed
}


class Supervisor:
    """Of one worker, who plays one game at a time."""

    def __init__(self, terms: WorkerOptions) -> None:
        self._patience, self._hung = terms.patience, False
        descriptor, name = tempfile.mkstemp(prefix="sjorovaron-journal-")
        os.close(descriptor)
        self._journal = Path(name)
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.worker", name],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, **_ENVIRONMENT, "PYTHONPATH": os.pathsep.join([*sys.path, str(terms.folder)])},
            start_new_session=True,  # out of Ctrl+C's way from its first moment
        )

    def play(self, experiment: Experiment, number: int) -> Tally:
        assert self._process.stdin
        assert self._process.stdout
        os.truncate(self._journal, 0)
        answered = Event()
        watch = Thread(target=self._keep_watch, args=(answered,), daemon=True)
        watch.start()
        try:
            pickle.dump((experiment, number), self._process.stdin)
            self._process.stdin.flush()
            answer: Tally | Exception = pickle.load(self._process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            answer = self._post_mortem(experiment, number)
        finally:
            answered.set()
            watch.join()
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

    def _keep_watch(self, answered: Event) -> None:
        """It counts looks and not seconds, so that a machine that has slept blames nobody."""
        length, idle_looks = 0, 0
        while not answered.wait(self._patience / _LOOKS):
            before, length = length, self._journal.stat().st_size
            idle_looks = idle_looks + 1 if 0 < length == before else 0
            if idle_looks == _LOOKS:
                self._hung = True
                self.kill()

    def _post_mortem(self, experiment: Experiment, number: int) -> BotFailure | LabError:
        status = self._process.wait()
        how = f"signal {-status}" if status < 0 else f"exit status {status}"
        game, actions = Game(experiment.island, len(experiment.bots), experiment.rules), self._journal.read_text()
        for action in actions.splitlines():
            game.play(action)
        if not isinstance(game.to_act, int):
            return LabError(f"a worker ended with {how} before any bot was asked in game {number}")
        fault = f"gave no answer in {self._patience:g} s" if self._hung else f"was asked, and his process died ({how})"
        return blame(experiment, number, game.to_act, actions.splitlines(), fault)
