"""Signs, encrypts and sends one message. This needs the extra `push`, and blocks."""

import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import closing
from http.client import HTTPConnection, HTTPSConnection

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid02

from ...storage.subscriptions import Subscription

TIMEOUT_SECONDS = 10
KEPT_SECONDS = 7 * 24 * 60 * 60  # by the service, for a device that is switched off
SIGNED_SECONDS = 12 * 60 * 60


def new_key() -> str:
    signer = Vapid02()
    signer.generate_keys()
    return str(signer.private_pem().decode())


def public_key(key: str) -> str:
    """As a browser takes it."""
    point = Vapid02.from_pem(key.encode()).public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


def encrypt(message: bytes, to: Subscription) -> bytes:
    """Raises ValueError if the subscription's keys are none."""
    dh, auth = (urlsafe_b64decode(key + "==") for key in (to.p256dh, to.auth))
    return bytes(
        http_ece.encrypt(message, private_key=ec.generate_private_key(ec.SECP256R1()), dh=dh, auth_secret=auth)
    )


def send(message: bytes, to: Subscription, service: str, key: str, contact: str) -> int:
    """Returns the service's status. `service` is the endpoint's origin. A redirect is only a status here."""
    claims = {"aud": service, "sub": contact, "exp": int(time.time()) + SIGNED_SECONDS}
    signer = Vapid02.from_pem(key.encode())
    signer.conf["no-strict"] = True  # its own check of the claims takes no address with a path
    headers = {**signer.sign(claims), "Content-Encoding": "aes128gcm", "TTL": str(KEPT_SECONDS), "Urgency": "high"}
    scheme, _, host = service.partition("://")
    with closing((HTTPSConnection if scheme == "https" else HTTPConnection)(host, timeout=TIMEOUT_SECONDS)) as line:
        line.request("POST", to.endpoint.removeprefix(service), encrypt(message, to), headers)
        return line.getresponse().status
