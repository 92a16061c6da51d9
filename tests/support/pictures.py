"""Reads drawings as a viewer would: as XML, or as pixels from a renderer that is not ours."""

import io
import re
import subprocess
from xml.etree import ElementTree

import pypdfium2
from PIL import Image, ImageChops, ImageDraw

from tests.support.programs import program

MM_PER_POINT = 25.4 / 72


def parts(svg, name):
    return [each for each in ElementTree.fromstring(svg).iter() if each.get("class") == name]


def texts(svg, name):
    return [each.text for each in parts(svg, name)]


def length(element, attribute):
    """An attribute in its group's units, though a text may have a scale of its own."""
    scale = element.get("transform", "scale(1)").removeprefix("scale(").removesuffix(")")
    return round(float(element.get(attribute)) * float(scale), 6)


def size_mm(svg):
    root = ElementTree.fromstring(svg)
    return tuple(float(root.get(side).removesuffix("mm")) for side in ("width", "height"))


def dot(svg, name):
    (circle,) = parts(svg, name)
    return float(circle.get("cx")), float(circle.get("cy"))


def walls(svg):
    return "".join(each.get("d") for each in parts(svg, "walls"))


def route(svg):
    (line,) = parts(svg, "solution")
    return [(float(x), float(y)) for x, y in re.findall(r"(-?[\d.]+) (-?[\d.]+)", line.get("d"))]


def inline_svg(html):
    return re.search(r'<svg[^>]*class="maze".*?</svg>', html, re.S)[0]


def only(svg, *names):
    root = ElementTree.fromstring(svg)
    root[:] = [each for each in root if each.get("class") in names]
    return ElementTree.tostring(root, encoding="unicode")


def render(svg, per_mm=5):
    rsvg = program(["rsvg-convert"], "Install rsvg-convert (apt install librsvg2-bin, brew install librsvg).")
    dpi = str(per_mm * 25.4)
    done = subprocess.run(
        [rsvg, "-d", dpi, "-p", dpi, "-b", "white"], input=svg.encode(), capture_output=True, check=True
    )
    return Image.open(io.BytesIO(done.stdout)).convert("RGB")


def pdf_pages(data, per_mm=5):
    return [
        page.render(scale=per_mm * MM_PER_POINT).to_pil().convert("RGB")
        for page in pypdfium2.PdfDocument(data)
    ]


def pdf_texts(data):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(data)]


def pdf_sizes(data):
    return [tuple(side * MM_PER_POINT for side in page.get_size()) for page in pypdfium2.PdfDocument(data)]


def ink(image, darker_than=200):
    return image.convert("L").point(lambda grey: 255 * (grey < darker_than))


def ink_size_mm(image, per_mm=5):
    left, top, right, bottom = ink(image).getbbox()
    return (right - left) / per_mm, (bottom - top) / per_mm


def has_colour(image):
    red, green, blue = image.convert("RGB").split()
    return any(ImageChops.difference(red, other).getbbox() for other in (green, blue))


def red_pixels(image):
    red, green, _ = image.split()
    return ImageChops.subtract(red, green).point(lambda lead: 255 * (lead > 120)).histogram()[255]


def reachable(walls_image, start):
    """A test of whether a pencil can get from the pixel `start` to another without crossing ink."""
    flooded = ink(walls_image, 230)
    ImageDraw.floodfill(flooded, tuple(map(int, start)), 128)
    return lambda point: flooded.getpixel(tuple(map(int, point))) == 128
