"""A push service on loopback, with the browser behind it. It checks each signature (RFC 8292) and decrypts each
message (RFC 8291) by itself, not with the libraries that the server sends with.
"""

import json
import secrets
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def _decoded(text):
    return urlsafe_b64decode(text + "==")


def _point(raw):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), raw)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.requests.put((self.path, self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
        self.server.answering.wait()
        self.send_response(self.server.status)
        self.send_header("Location", f"{self.server.url}/elsewhere")
        self.end_headers()

    def do_GET(self):
        self.server.requests.put((self.path, self.headers, b""))
        self.send_error(404)

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url, self.status = f"http://127.0.0.1:{self.server_port}", 201
        self.requests, self.answering = Queue(), threading.Event()
        self.answering.set()
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self._public = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": self._public, "auth": self._auth}
        self.subscription = {name: urlsafe_b64encode(key).decode().rstrip("=") for name, key in keys.items()}
        self.subscription["endpoint"] = f"{self.url}/push/one?device=1"

    def receive(self, server_key):
        """The next message, which must be signed with that key."""
        path, headers, body = self.requests.get(timeout=60)
        assert (self.url + path, headers["Content-Encoding"]) == (self.subscription["endpoint"], "aes128gcm")
        assert int(headers["TTL"]) > 0
        self._check_signature(headers["Authorization"], server_key)
        return json.loads(self._decrypt(body))

    def _check_signature(self, authorization, server_key):
        scheme, _, parameters = authorization.partition(" ")
        given = dict(each.strip().split("=", 1) for each in parameters.split(","))
        assert (scheme, given["k"]) == ("vapid", server_key)
        head, claims, signature = given["t"].split(".")
        r, s = (int.from_bytes(half) for half in (_decoded(signature)[:32], _decoded(signature)[32:]))
        _point(_decoded(server_key)).verify(encode_dss_signature(r, s), f"{head}.{claims}".encode(), ec.ECDSA(SHA256()))
        claimed = json.loads(_decoded(claims))
        assert (json.loads(_decoded(head))["alg"], claimed["aud"]) == ("ES256", self.url)
        assert time.time() < claimed["exp"] <= time.time() + 24 * 3600
        assert claimed["sub"].startswith("https://")

    def _decrypt(self, body):
        salt, sender, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._key.exchange(ec.ECDH(), _point(sender))
        secret = HKDF(SHA256(), 32, self._auth, b"WebPush: info\0" + self._public + sender).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        padded = AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return padded[:-1]


@contextmanager
def push_service():
    with PushService() as service:
        threading.Thread(target=service.serve_forever, args=[0.02]).start()
        try:
            yield service
        finally:
            service.answering.set()
            service.shutdown()
