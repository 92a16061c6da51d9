"""Every format draws the same shapes in the same places."""

import pytest

from mazegen.drawing.geometry import CLOSE, LINE, MOVE, Trace, rectangles
from mazegen.drawing.ink import BLACK, Dot, Group, Page, Path
from mazegen.formats.pdf import pdf_document
from mazegen.formats.svg import page_element
from tests.support import pictures

PER_MM = 5


@pytest.fixture(params=["svg", "pdf"])
def ink(request):
    def of(*shapes):
        page = Page(60, 60, shapes, "")
        if request.param == "svg":
            return pictures.ink(pictures.render(page_element(page), PER_MM), 128)
        return pictures.ink(pictures.pdf_pages(pdf_document([page], ""), PER_MM)[0], 128)

    return of


def box_mm(image):
    return pytest.approx([side / PER_MM for side in image.getbbox()], abs=0.3)


def test_a_group_in_a_group_is_placed_and_scaled_with_its_strokes(ink):
    square = Path("square", rectangles([(1, 1, 3, 2)]), BLACK, 1)
    inner = Group("inner", (square,), (1, 2), 2)
    assert box_mm(ink(Group("outer", (inner,), (10, 20), 3))) == [16, 29, 34, 41]


def test_a_group_does_not_move_what_follows_it(ink):
    assert box_mm(ink(Group("empty", (), (10, 20), 3), Dot("dot", (30, 30), 5, BLACK))) == [25, 25, 35, 35]


@pytest.mark.parametrize(("radius", "square_mm"), [(40, 1257), (-40, 343)])
def test_an_arc_bulges_by_the_sign_of_its_radius(ink, radius, square_mm):
    corner = Trace()
    corner.add(MOVE, 50, 10)
    corner.add_arc((10, 50), radius)
    corner.add(LINE, 10, 10)
    corner.add(CLOSE)
    pixels = ink(Path("corner", corner, fill=BLACK)).histogram()[255]
    assert pixels / PER_MM**2 == pytest.approx(square_mm, abs=15)


def test_a_trace_too_long_to_write_at_once_is_drawn_to_its_end(ink):
    boxes = [(10, 10, 11, 11)] * 9000 + [(40, 45, 50, 55)]
    assert box_mm(ink(Path("many", rectangles(boxes), fill=BLACK))) == [10, 10, 50, 55]
