"""Our own painted islands as a phone would photograph them on a table: skewed, dimmed, tinted, soft and noisy."""

import io
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageFilter

from sjorovaron import art

SIZE = 1600, 1200
TABLE = 120, 85, 55


@dataclass
class Photo:
    jpeg: bytes
    corners: list
    """Where the painting's corners are in it, clockwise from the top left."""


def raster(browser, island):
    layout = art.layout(island)
    page = browser.new_page(viewport={"width": layout.width, "height": layout.height})
    page.set_content(f'<body style="margin:0">{art.paint(island)}')
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    page.close()
    return picture


def corners_of(width, height):
    return np.array([(0, 0), (width, 0), (width, height), (0, height)], float)


def perspective(sources, targets):
    """Pillow's eight coefficients."""
    rows = []
    for (x, y), (u, v) in zip(sources, targets, strict=True):
        rows += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
    return np.linalg.solve(np.array(rows), np.ravel(targets))


def photograph(picture, seed):
    random = np.random.default_rng(seed)
    corners = (corners_of(*SIZE) - np.divide(SIZE, 2)) * 0.78 + np.divide(SIZE, 2)
    corners += random.uniform(-0.1, 0.1, (4, 2)) * SIZE
    coefficients = perspective(corners, corners_of(*picture.size))
    skewed = picture.transform(
        SIZE, Image.Transform.PERSPECTIVE, coefficients, Image.Resampling.BICUBIC, fillcolor=TABLE
    )
    y, x = np.mgrid[-1 : 1 : SIZE[1] * 1j, -1 : 1 : SIZE[0] * 1j]
    east, south = random.uniform(-0.2, 0.2, 2)
    light = random.uniform(0.45, 0.8) * (1 + east * x + south * y - 0.1 * (x * x + y * y))
    warmth = random.uniform(-0.05, 0.2)  # from daylight to a lamp
    seen = np.asarray(skewed.filter(ImageFilter.GaussianBlur(1.2))) * light[..., None] * (1 + warmth, 1, 1 - warmth)
    seen += random.uniform(0, 14) + random.normal(0, 4, seen.shape)  # glare, and the sensor's noise
    file = io.BytesIO()
    Image.fromarray(seen.clip(0, 255).astype(np.uint8)).save(file, "JPEG", quality=80)
    return Photo(file.getvalue(), corners.tolist())
