"""Installs Sjörövarön into .venv, the first time, and starts it. Any flags go on to `sjorovaron`."""

import signal
import subprocess
import sys

from environment import ROOT, prepare

if __name__ == "__main__":
    python = prepare(ROOT / ".venv", ROOT / "requirements" / "play.txt")
    with subprocess.Popen([str(python), "-m", "sjorovaron", *sys.argv[1:]]) as game:
        # Ctrl+C reaches the game by itself, and it should get to stop in its own time.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, lambda *_: game.terminate())
    sys.exit(game.returncode)
