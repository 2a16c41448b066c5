"""Renders glyphs, and measures how far apart their shapes are."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

import numpy as np
from fontTools.ttLib import TTFont
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont
from scipy.ndimage import distance_transform_edt, label
from skimage.morphology import skeletonize

FONTS = Path("/usr/share/fonts")
EM = 64
GRID = 24

Floats: TypeAlias = NDArray[np.float32]
Bitmap: TypeAlias = NDArray[np.bool_]


class Font:
    def __init__(self, path: Path) -> None:
        self.face = ImageFont.truetype(path, EM, layout_engine=ImageFont.Layout.BASIC)
        with TTFont(path, fontNumber=0, lazy=True) as tables:
            self.characters = {chr(point) for point in tables.getBestCmap()}

    def strokes(self, text: str) -> Bitmap:
        """Gives the centre lines of the strokes, so that a font's weight does not matter."""
        image = Image.new("L", (3 * EM, 2 * EM))
        ImageDraw.Draw(image).text((EM // 2, EM * 4 // 3), text, 255, self.face, anchor="ls")
        box = image.getbbox()
        if box is None:
            return np.zeros((1, 1), dtype=np.bool_)
        thin: Bitmap = skeletonize(np.asarray(image.crop(box)) > 96)
        return thin


def without_dots(strokes: Bitmap) -> Bitmap:
    """Drops each separate piece that is too small for a reader to notice."""
    pieces, _ = label(strokes, structure=np.ones((3, 3)))
    kept: Bitmap = strokes & (np.bincount(pieces.ravel())[pieces] > EM / 12)
    return kept


@dataclass
class Shapes:
    """Glyphs stretched over one grid, a row for each."""

    texts: list[str]
    ink: Floats  # Each row sums to one.
    far: Floats  # The fourth power of each cell's distance to the ink.
    aspect: Floats
    length: Floats  # The logarithm of the number of cells with ink.

    @staticmethod
    def render(glyphs: Iterable[tuple[str, Bitmap]]) -> "Shapes":
        texts, inks, fars, aspects, lengths = [], [], [], [], []
        for text, strokes in glyphs:
            rows, columns = np.nonzero(strokes)
            if rows.size == 0:
                continue
            height, width = np.ptp(rows) + 1, np.ptp(columns) + 1
            # Stretched to full size, a tick would pass for a letter.
            if max(height, width) < EM / 5:
                continue
            grid = np.zeros((GRID, GRID), dtype=np.float32)
            # A bar is stretched only so far, or its serifs would fill the grid.
            grid[_cells(rows, max(height, width / 2)), _cells(columns, max(width, height / 2))] = 1
            texts.append(text)
            inks.append((grid / grid.sum()).ravel())
            fars.append((distance_transform_edt(grid == 0) ** 4).ravel())
            aspects.append(np.log(np.clip(width / height, 0.3, 3)))
            lengths.append(np.log(grid.sum()))
        measures = (inks, fars, aspects, lengths)
        return Shapes(texts, *(np.array(each, dtype=np.float32) for each in measures))

    def distances(self, others: "Shapes") -> Iterator[tuple[str, Floats]]:
        """Gives each text with its chamfer distance to each of the others, in cells.

        A stroke that only one glyph has dominates it. A dense glyph has ink near every stroke, so
        a difference in the amount of ink counts too.
        """
        for start in range(0, len(self.texts), 512):
            rows = slice(start, start + 512)
            chamfer = (self.ink[rows] @ others.far.T + self.far[rows] @ others.ink.T) / 2
            stretch = np.abs(self.aspect[rows, None] - others.aspect)
            surplus = np.maximum(np.abs(self.length[rows, None] - others.length) - 0.3, 0)
            total = np.maximum(chamfer, 0) ** 0.25 + stretch + 4 * surplus
            yield from zip(self.texts[rows], total, strict=True)


def _cells(positions: NDArray[np.intp], extent: float) -> NDArray[np.intp]:
    middle = (positions.min() + positions.max()) / 2
    return np.rint(((positions - middle) / extent + 0.5) * (GRID - 1)).astype(np.intp)
