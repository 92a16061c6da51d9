"""Pictures to make masks of. In clouds many pixels lie near a threshold, so a slip of one level shows."""

import io
import random
import struct
import zlib

from PIL import Image, ImageCms, ImageDraw

from mazegen.formats.mask_files import mask_text

SVG_RING = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" width="24" height="24">
<path d="M2 2h20v20H2zM8 8v8h8V8z" fill-rule="evenodd"/></svg>"""
SVG_RING_WITHOUT_SIZE = SVG_RING.replace(b' width="24" height="24"', b"")


def clouds(size, mode="RGB"):
    rng = random.Random(str(size))
    coarse = Image.frombytes("RGB", (23, 17), rng.randbytes(23 * 17 * 3))
    return coarse.resize(size, Image.Resampling.BICUBIC).convert(mode)


def veiled(size, least_alpha=0):
    picture = clouds(size)
    picture.putalpha(clouds(size[::-1], "L").resize(size).point(lambda alpha: max(alpha, least_alpha)))
    return picture


def rounded(size):
    """Too little is see-through to be the ground, so the colour hidden in the corners counts."""
    picture, alpha = clouds(size), Image.new("L", size)
    ImageDraw.Draw(alpha).rounded_rectangle((0, 0, *size), min(size) // 10, fill=255)
    picture.putalpha(alpha)
    return picture


def sixteen_bits(size):
    return Image.frombytes("I;16", size, clouds(size).tobytes()[: 2 * size[0] * size[1]])


def saved(picture, kind, **settings):
    file = io.BytesIO()
    picture.save(file, kind, **({"compress_level": 1} if kind == "PNG" else {}) | settings)
    return file.getvalue()


def turned(size, kind, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    return saved(clouds(size), kind, exif=exif)


def with_profile(kind):
    """With red and green swapped, and so far from sRGB."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    profile = profile.replace(b"rXYZ", b"?XYZ").replace(b"gXYZ", b"rXYZ").replace(b"?XYZ", b"gXYZ")
    return saved(clouds((300, 200)), kind, icc_profile=profile)


def with_gamma():
    png, chunk = saved(clouds((300, 200)), "PNG"), b"gAMA" + struct.pack(">I", 100_000)
    return png[:33] + struct.pack(">I", 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) + png[33:]


def animated(kind):
    return saved(clouds((120, 90)), kind, save_all=True, append_images=[Image.new("RGB", (120, 90))])


STAR = [
    (200, 20),
    (245, 150),
    (380, 150),
    (272, 232),
    (312, 365),
    (200, 285),
    (88, 365),
    (128, 232),
    (20, 150),
    (155, 150),
]


def colouring_page():
    """An oval with a gap in its line, an eye, and a signature beside it."""
    pen = ImageDraw.Draw(page := Image.new("RGB", (900, 700), "white"))
    pen.arc((100, 100, 800, 600), 1, 360, "black", 5)
    pen.ellipse((250, 250, 300, 300), outline="black", width=4)
    pen.rectangle((780, 660, 860, 670), "black")
    return page


def snowman():
    """White on pale blue, with no line round it, under a black hat and among snowflakes."""
    pen = ImageDraw.Draw(page := Image.new("RGB", (300, 400), "#d8ecff"))
    for box in (70, 210, 230, 370), (100, 120, 200, 220), (20, 40, 30, 50), (260, 100, 270, 110):
        pen.ellipse(box, "white")
    pen.rectangle((120, 70, 180, 130), "black")
    return page


def pale_star(outline):
    pen = ImageDraw.Draw(page := Image.new("RGB", (400, 400), "white"))
    pen.polygon(STAR, "#ffffc8", outline, 3)
    for x in 170, 220:
        pen.ellipse((x, 170, x + 12, 182), "black")
    return page


OUTLINES = {
    "colouring-page.png": lambda: saved(colouring_page(), "PNG"),
    "snowman.png": lambda: saved(snowman(), "PNG"),
    "star.jpg": lambda: saved(pale_star("black"), "JPEG"),
    "star-without-a-line.png": lambda: saved(pale_star(None), "PNG"),
}
PICTURES = {
    "small.png": lambda: saved(clouds((90, 61)), "PNG"),
    "tiny.png": lambda: saved(clouds((3, 2)), "PNG"),
    "just-too-wide.png": lambda: saved(clouds((601, 333)), "PNG"),
    "tall.png": lambda: saved(clouds((333, 1700)), "PNG"),
    "thin.png": lambda: saved(clouds((2, 5000)), "PNG"),
    "wider-than-a-canvas.png": lambda: saved(clouds((20_000, 50)), "PNG"),
    "grey.png": lambda: saved(clouds((700, 500), "L"), "PNG"),
    "one-bit.png": lambda: saved(clouds((640, 480), "1"), "PNG"),
    "sixteen-bits.png": lambda: saved(sixteen_bits((99, 80)), "PNG"),
    "palette.png": lambda: saved(clouds((400, 300)).quantize(8), "PNG", transparency=2),
    "see-through.png": lambda: saved(veiled((2503, 801)), "PNG"),
    "see-through-grey.png": lambda: saved(veiled((250, 300)).convert("LA"), "PNG"),
    "veiled-large.png": lambda: saved(veiled((900, 700), 135), "PNG"),
    "veiled-small.png": lambda: saved(veiled((100, 90), 135), "PNG"),
    "rounded-large.png": lambda: saved(rounded((800, 700)), "PNG"),
    "rounded-small.png": lambda: saved(rounded((300, 200)), "PNG"),
    "gamma.png": with_gamma,
    "profile.png": lambda: with_profile("PNG"),
    "profile.jpg": lambda: with_profile("JPEG"),
    "profile.webp": lambda: with_profile("WEBP"),
    "photo.jpg": lambda: turned((4033, 3025), "JPEG", 6),
    "progressive.jpg": lambda: saved(clouds((801, 603)), "JPEG", progressive=True),
    "grey.jpg": lambda: saved(clouds((500, 500), "L"), "JPEG"),
    "cmyk.jpg": lambda: saved(clouds((300, 200), "CMYK"), "JPEG"),
    **{f"turned-{way}.png": lambda way=way: turned((130, 70), "PNG", way) for way in range(2, 9)},
    "mirrored.jpg": lambda: turned((130, 70), "JPEG", 7),
    "turned-large.png": lambda: turned((1100, 300), "PNG", 8),
    "turned.webp": lambda: turned((700, 300), "WEBP", 6),
    "see-through.gif": lambda: saved(clouds((650, 400)).quantize(6), "GIF", transparency=1),
    "animated.gif": lambda: animated("GIF"),
    "animated.webp": lambda: animated("WEBP"),
    "lossy.webp": lambda: saved(clouds((777, 555)), "WEBP"),
    "lossless.webp": lambda: saved(veiled((320, 240)), "WEBP", lossless=True, method=0),
    "plain.bmp": lambda: saved(clouds((211, 499)), "BMP"),
}
UNREADABLE = {
    "empty.png": lambda: b"",
    "words.jpg": lambda: b"This is no picture.",
    "phone.heic": lambda: b"\0\0\0\x18ftypheic\0\0\0\0mif1heic",
    "cut-short.png": lambda: PICTURES["small.png"]()[:2000],
    "cut-short.jpg": lambda: PICTURES["grey.jpg"]()[:5000],
    "cut-short.svg": lambda: SVG_RING[:90],
}


def file_and_mask(name, folder):
    """The picture's path, and what `--mask` makes of it."""
    path = folder / name
    path.write_bytes(PICTURES[name]())
    return path, mask_text(str(path))
