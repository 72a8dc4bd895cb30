"""A proxy such as a school has: no WebSocket gets through, and an answer is passed on only when it is whole."""

import threading
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import cycle

_NOT_PASSED_ON = ("connection", "upgrade", "transfer-encoding", "content-length")


class _Forwarder(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def forward(self):
        with suppress(OSError):  # the browser has hung up
            if "upgrade" not in self.headers or self.server.upgrades == "stripped":
                self.pass_on()
            elif self.server.upgrades == "refused":
                self.send_error(403)
            else:
                self.rfile.read()

    do_GET = do_POST = do_DELETE = forward  # noqa: N815

    def pass_on(self):
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        with closing(HTTPConnection("127.0.0.1", next(self.server.ports), timeout=60)) as upstream:
            try:
                upstream.request(self.command, self.path, body, dict(_end_to_end(self.headers)))
                answer = upstream.getresponse()
                content = answer.read()
            except (OSError, HTTPException):
                self.send_error(502)
                return
        self.send_response_only(answer.status)
        for name, value in (*_end_to_end(answer.headers), ("Content-Length", len(content))):
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


def _end_to_end(headers):
    return [(name, value) for name, value in headers.items() if name.lower() not in _NOT_PASSED_ON]


@contextmanager
def blocking_proxy(*ports):
    """Before the servers on these ports of loopback, in turn. Its `upgrades` are refused, stripped or hanging."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Forwarder) as proxy:
        proxy.ports, proxy.upgrades, proxy.url = cycle(ports), "refused", f"http://127.0.0.1:{proxy.server_port}"
        proxy.handle_error = lambda *_: None  # a browser resets its idle connections
        threading.Thread(target=proxy.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()
