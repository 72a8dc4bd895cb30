"""The ground that pirates walk on: beach, grass and dry highland, under a faint grid of cells."""

import shapely

from ...engine.cells import axial
from ...engine.island_plan import Terrain
from .. import grid
from ..palette import CREAM, SAND
from .canvas import Canvas
from .regions import Regions
from .shapes import Shape, grown, oval, region, rough, rounded
from .spots import scatter


def paint(canvas: Canvas, regions: Regions) -> None:
    shore, jungle = regions.shore, regions.jungle
    canvas.fill(shore, "#e2c688")
    canvas.fill(rough(grown(shore, -4), 1, 0.8), SAND)

    inland = grown(shore, -9)
    coves = rough(rounded(grown(region(regions.island.boats), 9), 20), 2)
    grass = rough(rounded(grown(shore, -42) - coves, 16), 4, 1.5)
    canvas.fill(grown(grass, 11) & inland, "#e4dc92")
    canvas.fill(grass, "#c8d47a")
    canvas.fill(_patches(grass), "#d9de88", opacity=0.5)
    canvas.fill(rough(rounded(grown(jungle, 32), 18), 5, 1.4) & (inland - coves), "#a9c666", opacity=0.7)
    canvas.fill(rough(rounded(grown(jungle, 10), 10), 2.5) & inland, "#8ab658", opacity=0.7)

    # Pale, so that a pass shows as a bright road through the dark rock.
    highland = rough(rounded(grown(regions.rock | regions.chasm, 24), 20), 4, 1.4) & inland
    canvas.fill(grown(highland, 9) & inland, "#dfdc92", opacity=0.8)
    canvas.fill(highland, "#eee0aa")
    canvas.fill(shore, "url(#brushwork)")

    _cell_grid(canvas, regions)
    bare = regions.jungle | regions.rock | regions.chasm | grown(regions.water, 4) | coves
    _sprinkle(canvas, grass - highland - bare, ("tuft",) * 9 + ("daisies", "poppies"), 43)
    _sprinkle(canvas, highland - bare, ("gravel",), 34)
    _sprinkle(canvas, inland - grown(grass, 10) - highland - bare, ("gravel", "gravel", "shell", "starfish"), 44)


def _patches(grass: Shape) -> Shape:
    blots = [oval(point, rng.uniform(70, 190), rng.uniform(40, 90)) for point, rng in scatter(grass, 170)]
    return rough(shapely.union_all(blots), 6, 1.3) & grass


def _sprinkle(canvas: Canvas, shape: Shape, sprites: tuple[str, ...], gap: int) -> None:
    for point, rng in scatter(grown(shape, -5), gap):
        canvas.sprite(rng.choice(sprites), point)


def _cell_grid(canvas: Canvas, regions: Regions) -> None:
    """Every third cell is a shade lighter, which helps the eye to count steps and follow a line of fire."""
    land = regions.cells(Terrain.LAND)
    lighter = [cell for cell in land if (axial(cell)[0] - axial(cell)[1]) % 3 == 0]
    canvas.fill(region(lighter), CREAM, opacity=0.15)
    canvas.lines(grid.sides(land), "#5f5222", 1.1, opacity=0.36)
