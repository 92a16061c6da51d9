"""The least that a maze will be, known from its options without making it.

These are lower bounds, generous on purpose: whatever is refused by them must surely fail.
"""

from mazegen.grids import TILINGS
from mazegen.grids.masks import Bitmap
from mazegen.model.spec import Spec

# Below this an outline's points and edges may miss the cells.
_SMALLEST_TRUE_OUTLINE = 40
_SHARE_OF_AN_OUTLINE = 0.75
# In any tiling and kind, a square of this many pitches holds a cell.
_SURE_OF_A_CELL = 4


def least_span(spec: Spec) -> tuple[float, float]:
    """Width and height of the box around one floor, in pitches."""
    width, height = TILINGS[spec.grid](*spec.size).span
    if spec.mask:
        across, down = _set_share(spec.mask) if _cells_a_pixel(spec, spec.mask) else (0, 0)
        return max(across * width - 2 * _SURE_OF_A_CELL, 0), max(down * height - 2 * _SURE_OF_A_CELL, 0)
    if spec.shape == "rectangle" or spec.grid == "rings":
        return width, height
    share = _SHARE_OF_AN_OUTLINE if min(spec.size) >= _SMALLEST_TRUE_OUTLINE else 0
    return share * width, share * height


def fewest_cells(spec: Spec) -> int:
    if scene := spec.scene:
        return len(scene.cells) if scene.has_thin_walls else scene.floor.pixels.count(1)
    if spec.algorithm == "digger":
        # Only the route is sure. It runs from one side to the other, or to the middle.
        if spec.goal != "centre":
            width, height = least_span(spec)
            return int({"left": width, "right": width, "any": min(width, height)}.get(spec.start, height))
        return 0 if spec.mask else min(spec.size) // 8
    field = _fewest_places(spec)
    if spec.algorithm == "scatter":
        return field // 2 if spec.blocks is None else field - spec.blocks
    return field * spec.floors


def _fewest_places(spec: Spec) -> int:
    width, height = spec.size
    if spec.mask:
        return spec.mask.pixels.count(1) * _cells_a_pixel(spec, spec.mask)
    if (spec.grid, spec.shape) == ("square", "rectangle"):
        return width * height
    return width * height // 5 if min(spec.size) >= _SMALLEST_TRUE_OUTLINE else 0


def _cells_a_pixel(spec: Spec, mask: Bitmap) -> int:
    return (spec.size[0] // mask.width // _SURE_OF_A_CELL) * (spec.size[1] // mask.height // _SURE_OF_A_CELL)


def _set_share(mask: Bitmap) -> tuple[float, float]:
    """How much of the mask's width and height its set pixels span."""
    columns = [x for x in range(mask.width) if 1 in mask.pixels[x :: mask.width]]
    rows = mask.pixels.rindex(1) // mask.width - mask.pixels.index(1) // mask.width + 1
    return (columns[-1] - columns[0] + 1) / mask.width, rows / mask.height
