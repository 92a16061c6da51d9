"""Colouring pages as they are downloaded, and pictures that only look like one."""

import random

from PIL import Image, ImageChops, ImageDraw, ImageFont

from mazegen.grids.masks import read_mask
from tests.support.mask_pictures import saved

SIZE = (850, 1100)
FRAME = (40, 40, 810, 1060)
EARS = [(250, 400), (260, 250), (370, 320), (480, 320), (590, 250), (600, 400)]


def cat(pen):
    line = {"fill": "white", "outline": "black", "width": 5}
    pen.ellipse((560, 760, 740, 850), **line)
    pen.ellipse((220, 520, 630, 930), **line)
    pen.polygon(EARS, **line)
    pen.ellipse((240, 290, 610, 590), **line)
    for x in 330, 470:
        pen.ellipse((x, 390, x + 50, 440), **line)
    pen.arc((370, 450, 480, 530), 20, 160, "black", 5)


def write(pen, text, y, size, *, hollow=False, colour="black"):
    look = {"fill": "white", "stroke_width": 4, "stroke_fill": colour} if hollow else {"fill": colour}
    pen.text((425, y), text, font=ImageFont.load_default(size), anchor="mm", **look)


def frame(box=FRAME, radius=0, width=5):
    return lambda pen: pen.rounded_rectangle(box, radius, outline="black", width=width)


def dashes(pen):
    left, top, right, bottom = FRAME
    for x in range(left, right - 20, 44):
        for y in top, bottom:
            pen.line((x, y, x + 24, y), "black", 4)
    for y in range(top, bottom - 5, 44):
        for x in left, right:
            pen.line((x, y, x, min(y + 24, bottom)), "black", 4)


def heading(pen):
    write(pen, "My little cat", 150, 110)


def hollow_heading(pen):
    write(pen, "CAT", 140, 170, hollow=True)


def address(pen):
    write(pen, "www.colouring-pages.example", 1010, 34, colour="#555")


def name_line(pen):
    write(pen, "Name: ____________________", 75, 36)


def page(*drawings, size=SIZE):
    pen = ImageDraw.Draw(picture := Image.new("RGB", size, "white"))
    for draw in drawings:
        draw(pen)
    return picture


def scanned(picture):
    """Askew, on grey paper that darkens to one side, and grainy."""
    askew = picture.convert("L").rotate(1.2, Image.Resampling.BICUBIC, fillcolor=255)
    paper = Image.linear_gradient("L").resize(SIZE).point(lambda value: 215 - value // 12)
    grain = Image.frombytes("L", SIZE, random.Random(1).randbytes(SIZE[0] * SIZE[1]))
    return ImageChops.add(ImageChops.multiply(askew, paper), grain.point(lambda value: 10 + value // 14))


def see_through(picture):
    ink = Image.new("RGBA", picture.size, "black")
    ink.putalpha(ImageChops.invert(picture.convert("L")))
    return ink


def png(*drawings):
    return lambda: saved(page(*drawings), "PNG")


def busy():
    return page(cat, frame(), heading, address)


# Each holds the same cat, which in the scan is askew with the rest.
PAGES = {
    "frame.png": png(cat, frame()),
    "thick-frame.png": png(cat, frame(width=28)),
    "double-frame.png": png(cat, frame(width=8), frame((60, 60, 790, 1040), width=2)),
    "rounded-frame.png": png(cat, frame(radius=90)),
    "rounded-in-square.png": png(cat, frame(), frame((62, 62, 788, 1038), radius=70)),
    "dashed-frame.png": png(cat, dashes),
    "frame-on-the-edge.png": png(cat, frame((0, 0, 849, 1099))),
    "touched-frame.png": png(cat, frame((40, 40, 810, 930))),
    "touched-twice.png": png(cat, frame((40, 250, 810, 1060))),
    "heading.png": png(cat, heading),
    "hollow-heading.png": png(cat, hollow_heading),
    "address.png": png(cat, address),
    "text-outside-the-frame.png": png(cat, frame((40, 215, 810, 975)), heading, address),
    "worksheet.png": png(cat, dashes, name_line, heading, address),
    "see-through.png": lambda: saved(see_through(busy()), "PNG"),
    "noisy.jpg": lambda: saved(busy().resize((510, 660)), "JPEG", quality=25),
    "scan.jpg": lambda: saved(scanned(busy()), "JPEG"),
}


def balls(pen):
    for x, y, side in (100, 100, 260), (450, 120, 240), (120, 450, 300), (480, 760, 220):
        pen.ellipse((x, y, x + side, y + side), outline="black", width=5)


def pips(pen):
    for x, y in (150, 200), (360, 480), (570, 760):
        pen.ellipse((x, y, x + 130, y + 130), "black")


def panes(pen):
    pen.line((425, 40, 425, 1060), "black", 12)
    pen.line((40, 550, 810, 550), "black", 12)


def accents(pen):
    write(pen, "OUO", 550, 330)
    for x in 120, 210, 355, 445, 590, 680:
        pen.ellipse((x, 350, x + 50, 400), "black")


LOOKALIKES = {
    "cat.png": png(cat),
    "cat-with-a-shadow.png": png(cat, lambda pen: pen.ellipse((200, 960, 650, 1000), "grey")),
    "scanned-cat.jpg": lambda: saved(scanned(page(cat)), "JPEG"),
    "word.png": png(hollow_heading),
    "two-lines.png": png(heading, lambda pen: write(pen, "is asleep", 300, 110)),
    "accents.png": png(accents),
    "balls.png": png(balls),
    "die.png": png(frame(radius=80), pips),
    "window.png": png(frame(width=12), panes),
    "empty-frame.png": png(frame()),
    "medal.png": png(cat, lambda pen: pen.ellipse((10, 170, 840, 1000), outline="black", width=5)),
}


def likeness(*texts):
    """The pixels that two masks share, as a part of those that either has."""
    one, other = (
        {divmod(index, mask.width) for index, pixel in enumerate(mask.pixels) if pixel}
        for mask in map(read_mask, texts)
    )
    return len(one & other) / len(one | other)
