"""A link for another device, and its QR code."""

import re

import segno

from .routes.responses import Invitation, QrCode

QUIET_ZONE = 4


def invitation(front: str | None, path: str) -> Invitation:
    return Invitation(link=front + path, front=front, qr=_qr_code(front + path)) if front else Invitation()


def _qr_code(text: str) -> QrCode:
    rows = [bytes(row) for row in segno.make(text, micro=False).matrix_iter(border=QUIET_ZONE)]
    runs = ((y, run.start(), len(run[0])) for y, row in enumerate(rows) for run in re.finditer(b"\1+", row))
    return QrCode(size=len(rows), path="".join(f"M{x} {y}h{width}v1h-{width}z" for y, x, width in runs))
