"""The static site for tests: built by the command itself, and served as plainly as a host can."""

import fcntl
import subprocess
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.servers import COMMAND, clean_environment

PATH = "/family/pirates/"


def built_site(top, *flags):
    """It lies at PATH below `top`. Processes that name the same top share one build."""
    folder = top / PATH.strip("/")
    top.mkdir(exist_ok=True)
    with (top / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "service-worker.js").exists():
            subprocess.run([*COMMAND, "site", folder, *flags], check=True, env=clean_environment())
    return folder


class _Handler(SimpleHTTPRequestHandler):
    def log_request(self, code="-", size="-"):
        self.server.answered.append((self.path.partition("?")[0], int(code)))

    def log_message(self, *_):
        pass


class StaticHost(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, top):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.serve(top)
        self.url = f"http://127.0.0.1:{self.server_port}{PATH}"

    def serve(self, top):
        self.top, self.answered, self.RequestHandlerClass = top, [], partial(_Handler, directory=top)

    def handle_error(self, *_):
        """A page that is left hangs up."""

    def sent(self):
        """The file of each answer that had one."""
        paths = (path + "index.html" * path.endswith("/") for path, status in self.answered if status == 200)
        return [self.top / path.lstrip("/") for path in paths]

    def stop(self):
        self.shutdown()
        self.server_close()


@contextmanager
def static_host(top):
    host = StaticHost(top)
    threading.Thread(target=host.serve_forever, args=[0.05]).start()
    try:
        yield host
    finally:
        host.stop()
