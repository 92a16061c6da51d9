"""Makes sheets.png, the README's picture, from PDFs that the web app serves. Run it with `make picture`."""

from pathlib import Path

import pypdfium2
from PIL import Image

from app import create_app
from mazegen.grids.silhouettes import SILHOUETTES, TO_HIDE

_MASK = SILHOUETTES["snowman"]
_SNOWMAN = f"mask={_MASK}&size={_MASK.width}x{_MASK.height}&outline=smooth&algorithm=designed"
_RABBIT = "size=6x7&difficulty=beginner&theme=rabbit&style=winding"
# An address, the class list that is posted to it, and the page to show, counted from 0.
SHEETS = [
    (f"/maze.pdf?{_RABBIT}&title=The+hungry+rabbit&name_line=1&seed=2", "", 0),
    ("/pack.pdf?count=1&lesson=questions&topic=fractions&seed=4", "Noor", 0),
    (f"/maze.pdf?{_SNOWMAN}&theme=sledge&title=Fun+in+the+snow&name_line=1&frame=1&seed=4", "", 0),
    (f"/maze.pdf?reveal={TO_HIDE['rocket']}&title=What+flies+here%3F&solution=1&seed=3", "", 0),
    ("/book.pdf?title=Summer+mazes&count=8&theme=summer&seed=owl", "", 0),
]
WIDTH, HEIGHT, GAP = 340, 481, 14
DESK = "#d5e2dc"


def printed(address: str, names: str, page: int) -> Image.Image:
    client = create_app().test_client()
    answer = client.post(address, data={"names": names}) if names else client.get(address)
    if answer.status_code != 200:
        raise SystemExit(f"{address}: {answer.text}")
    image = pypdfium2.PdfDocument(answer.data)[page].render(scale=2).to_pil()
    return image.resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS)


desk = Image.new("RGB", (len(SHEETS) * (WIDTH + GAP) + GAP, HEIGHT + 2 * GAP), DESK)
for place, sheet in enumerate(SHEETS):
    desk.paste(printed(*sheet), (GAP + place * (WIDTH + GAP), GAP))
desk.quantize(200, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(
    Path(__file__).with_suffix(".png"), optimize=True
)
