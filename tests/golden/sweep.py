"""Adds golden lines from the code in this checkout: `python -m tests.golden.sweep [NAME...]`.

Lines are only ever appended. To pin a new option or value, add it to a table and run this on the release.
"""

import random
import sys
from bisect import bisect_left
from functools import partial
from itertools import combinations, count, cycle, islice, product
from urllib.parse import quote, urlencode

from app import create_app
from mazegen import MazeError, generate, load
from tests.support import golden

client = create_app({"TESTING": True}).test_client()


def table(**values):
    """Values stand apart by `|`. An empty one leaves the option out."""
    return {name: text.split("|") for name, text in values.items()}


RING = "12x12.H4P8f-8P4H4H4H4H8Pf-P8H4"
WORD = "17x7.8c9FFGKKPkXoooxRR8c8"
LONG_SEED = "Mevrouw Wilhelmina's groep 6, woensdagmiddag, week 42 (WWW MMMM)"
LONG_TITLE = "Help the little hedgehog find her way home through the wood before winter comes!"
LONG_NAME = "Maximiliana Wilhelmina van den Berg-Oosterhuis tot Wassenaar"
LANGUAGES = "|nl|tr|es|de"
STYLES = "|rounded|blocks|cubes|paths"
GRIDS = "|hex|triangle|rings|octagon"

MAZE = table(
    size="2|3x2|5|7|12||21|2x17|31x3|9x14|30x20|33",
    shape="|circle|diamond|triangle|heart|star|hexagon|custom",
    difficulty="easy||hard",
    seed=f"7|007|Groep 6  Maandag|Işık İğne|Straße ﬁn Ａ|迷路🦉|{LONG_SEED}",
    grid=GRIDS,
    algorithm="|prim|kruskal|wilson|aldous-broder|hunt-and-kill|growing-tree|eller|sidewinder|binary-tree"
    "|division|wall-adder|digger|scatter",
    kind="|braid|unicursal|weave",
    goal="|centre|farthest",
    floors="|2|3|4|5|6",
    mask=f"|3x3.94A|{RING}|{WORD}",
    segments="|0|6|500",
    segment_length="|1|4|40",
    blocks="|0|25|5000",
    repair="|0",
)
PACK = table(
    order="|rising|tiers",
    count="1|2|5|9",
    size="5|8|11x6|13",
    shape="|circle|heart|custom",
    difficulty="easy||hard",
    seed="7|Işık 6b",
    grid=GRIDS,
    algorithm="|prim|eller|digger|scatter",
    kind="|braid|unicursal|weave",
    goal="|centre|farthest",
    floors="|2",
)
STARTS = table(start="left|bottom|right|any")
DESIGNED = table(
    algorithm="designed",
    difficulty="beginner|easy||hard|expert",
    start="|left|bottom|right|any",
    floors="|2|3|6",
    size="2|3x2|5|7|10||2x17|31x3|9x14|30x20",
) | {name: MAZE[name] for name in ("shape", "grid", "goal", "mask")}
# Whatever can be carved can be designed, and carving is the quicker way to find out.
PLAIN = {"algorithm": "", "difficulty": "hard"}
DESIGNED_PACK = table(
    order="|rising|tiers",
    count="1|2|9",
    size="5|8|11x6",
    shape="|heart|custom",
    difficulty="beginner|easy||hard|expert",
    algorithm="designed",
    grid="|hex|rings",
    start="|any",
    floors="|2",
)
FIVE_LESSONS = [
    "lesson=count",
    "lesson=multiples&table=7",
    "lesson=sums",
    "lesson=spell&words=because friend little",
    "lesson=sort&right=cat,horse,polar bear,whale&wrong=hen,trout,snake,bee,frog",
]
LESSONS = [
    *(f"lesson=count&{more}" for more in ("last=10", "last=20&size=16", "last=200", "up_to=12", "size=3")),
    *(f"lesson=count&first={more}" for more in ("7&step=7&last=70", "100&step=-10", "-15&step=2&last=16")),
    *(f"lesson=multiples&table={more}" for more in ("2", "6", "100", "3&up_to=30", "9&size=50")),
    *(f"lesson=sums&target={more}" for more in ("3", "1&operations=divide", "100&operations=subtract")),
    "lesson=sums&target=24&operations=add,subtract,multiply,divide",
    "lesson=sums&target=1000&operations=add,divide",
    "lesson=sums&target=900&operations=multiply&up_to=50",
    "lesson=spell&words=abcdefghijklmnopqrstuvwxyz",
    "lesson=spell&words=1. Çiçek 2. İğne 3. ılık 4. nin\u0303o 5. Maße 6. ĳs 7. don't",
    "lesson=spell&words=" + "Mississippi assessment little " * 4,
    "lesson=spell&words=the quick brown fox jumps over a lazy dog "
    + "kitap okul sınıf puerta cocina Schule " * 2,
    "lesson=sort&right=a,e,i,o,u&wrong=s,k,t,p,l",
    "lesson=sort&right=0,5;0,25&wrong=1,5;2",
    "lesson=sort&right=Meerschweinchen,Wal&wrong=Schmetterling",
]
LESSON_PLAN = table(
    size="||5|9x6|13",
    shape="|circle|diamond|triangle|heart|star|hexagon",
    difficulty="beginner|easy||hard|expert",
    grid="|hex",
    start="|left|bottom|right|any",
    goal="|centre",
)
BOOKS = [
    "seed=owl",
    "seed=7&count=200&levels=beginner,easy,medium,hard,expert",
    "seed=7&count=200&levels=beginner&mix=0",
    "seed=8&count=200&levels=beginner",
    "seed=7&count=20&levels=all&mix=0",
    "seed=I%C5%9F%C4%B1k%206b&count=4",
    "seed=7&count=5&levels=all",
    "seed=7&count=7&levels=easy,expert",
]
ACCEPTED_BOOKS = [
    "/book?seed=7&count=200&levels=expert&paper=a5&binding=fold&theme=any&lang=de",
    "/book.pdf?seed=7&count=200&levels=beginner&mix=0",
    "/book.pdf?count=200&levels=expert",
]
NIGHT = table(
    rooms="5|6|7||12|5x12|11x6",
    room_size="5|6||12|5x12|10x7",
    players="1|3||50",
    checkpoints="|1|4|9",
    broken="|1|35|100",
    seed="7|Işık İğne|friday night",
)
LOOK = table(
    paper="|letter|a3",
    title=f"|Monday|{LONG_TITLE}",
    name_line="|1",
    ruler="|1",
    large_print="|1",
    caption="|0",
    style=STYLES,
    lang=LANGUAGES,
    seed=f"7|Işık İğne|{LONG_SEED}",
)
SHEET = LOOK | table(
    route="/|/maze.svg|/maze.pdf",
    size="5|12||9x30|40x20|7x40",
    shape="|circle|heart|star|custom",
    grid=GRIDS,
    floors="|2|3|4|6",
    kind="|weave",
    goal="|centre",
    solution="|1",
)
# Tall mazes above all: it is height that a longer caption or a larger QR code takes.
BOOKLET = LOOK | table(
    route="/pack|/pack.pdf|/pack.zip",
    count="2",
    size="6|5x12|6x9|10x5",
    shape="|heart|custom",
    grid="|hex|triangle",
    floors="|2",
    per_page="|2|4|6",
    order="|rising|tiers",
    qr="|1",
    keys="|0",
    names=f"|Noor\nSam|{LONG_NAME}\nÇağrı Öztürk",
)
PAPERS = "|letter|a3|a5|6x9|8x10"
# Long routes and wide labels, since it is those that run out of paper.
CROWDED_LESSONS = [
    "lesson=count&last=60",
    "lesson=count&first=1000&step=25&last=1600",
    "lesson=multiples&table=100",
    "lesson=multiples&table=12",
    "lesson=sums",
    "lesson=sums&target=1000&operations=add,divide",
    "lesson=spell&words=because friend little people school Wednesday",
    "lesson=spell&words=çiçek öğretmen kitap okul",
    "lesson=sort&right=cat,horse,polar bear,whale&wrong=hen,trout,snake,bee,frog",
    "lesson=sort&right=elephant,dolphin,squirrel&wrong=crocodile,penguin,goldfish",
]
LESSON_SHEET = table(
    difficulty="beginner|easy||hard|expert",
    shape="|||||circle|heart|diamond",
    grid="|||hex",
    outline="|smooth",
    start="|||left|any",
    large_print="|1",
    theme="||any|rocket|rabbit",
    title=f"||Monday|{LONG_TITLE}",
    name_line="|1",
    style="|||||rounded|blocks|cubes",
    orientation="||||portrait|landscape",
    caption="|||0",
    ruler="||||1",
    solution="|||||||1",
    lang=LANGUAGES,
)
# Pictures round a smooth outline are slow to fit, and slower with several to a page.
LESSON_BOOKLET = LESSON_SHEET | table(
    count="1|1|2", qr="|||1", keys="||0", names=f"|||Noor|{LONG_NAME}", solution="", outline=""
)
QUESTIONS = table(
    topic="add|subtract|multiply|divide|integers|fractions|decimals|percent|precedence|equations|clock",
    difficulty="beginner|easy|medium|hard|expert",
    size="3x4|3x5|4x4|3x6|4x5|5x4|4x6|5x5|5x6",
    secret="ok|holiday|Well done!|Straße ışık|молодец|mathematician|happy birthdays|wonderful chemistry",
    tables="1|2-5|6,7,8|20",
)
NEEDS = {
    "segments": {"algorithm": "digger"},
    "segment_length": {"algorithm": "digger"},
    "blocks": {"algorithm": "scatter"},
    "repair": {"algorithm": "scatter"},
}


def completed(row):
    """With the options that its others cannot do without."""
    for name in NEEDS:
        row = (NEEDS[name] if row.get(name) else {}) | row
    return ({"mask": RING} if row.get("shape") == "custom" else {}) | row


def query(row):
    names = sorted((name for name in row if row[name] and name != "route"), key=lambda name: name == "names")
    return urlencode({name: row[name] for name in names}, quote_via=quote)


def address(row):
    return f"{row['route']}?{query(row)}"


def pairwise(values, accepts, plain):
    """Rows that between them hold every accepted pair of values. `plain` fills what is not yet chosen."""
    dice, covered = random.Random(0), set()
    choices = [(name, value) for name in values for value in values[name]]
    pairs = [pair for pair in combinations(choices, 2) if pair[0][0] != pair[1][0]]
    dice.shuffle(pairs)

    def works(row):
        return accepts(plain | completed(row))

    for pair in pairs:
        if pair in covered:
            continue
        # A pair that is refused alone may be accepted with a third value.
        starts = (dict([*third, *pair]) for third in [(), *zip(choices)])
        if not (row := next(filter(works, starts), None)):
            continue
        for name in dice.sample(list(values), len(values)):
            if name not in row:
                known = {
                    value: sum(((name, value), other) in covered for other in row.items())
                    for value in dice.sample(values[name], len(values[name]))
                }
                row = next(filter(works, (row | {name: value} for value in sorted(known, key=known.get))))
        covered.update(product(row.items(), repeat=2))
        yield {name: row[name] for name in values} | completed(row)


def is_maze(row):
    try:
        return bool(generate(**row))
    except MazeError:
        return False


def answers(row, status=200):
    return golden.answer(client, address(row)).status_code == status


def largest(row, name, candidates, status=200):
    """The line with the last of the rising `candidates` that is accepted, if there is one."""
    low, high = -1, len(candidates)
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if answers(row | {name: candidates[middle]}, status) else (low, middle)
    return [address(row | {name: candidates[low]})] if low >= 0 else []


def edges(rows, size_every, cell):
    """Each row's largest `cell`, and for some the largest size at `cell` and the thickest wall."""
    for number, row in enumerate(rows):
        yield from largest(row, "cell", [f"{tenths / 10:g}" for tenths in range(15, 501)])
        if number % size_every == 0:
            yield from largest(
                row | {"cell": cell}, "size", [f"{side}x{side * 3 // 2}" for side in range(5, 67)]
            )
        if number % size_every == 1:
            yield from largest(row, "wall", [f"{tenths / 10:g}" for tenths in range(1, 251)])


def sheets():
    plain = {"route": "/maze.svg", "size": "12", "seed": "7"}
    rows = list(pairwise(SHEET, answers, plain))
    rows += [
        plain | {"route": "/", "size": size, "paper": paper, extra: "1"}
        for size, paper, extra in product(
            ["20", "12x30", "40x20"], LOOK["paper"], ["caption", "title", "name_line", "ruler", "large_print"]
        )
    ]
    yield from edges(rows, 2, "8")
    for floors, paper in product("246", ["", "letter"]):
        yield from largest(plain | {"floors": floors, "paper": paper}, "size", list(map(str, range(5, 101))))


def booklets():
    plain = {"route": "/pack", "count": "2", "size": "6", "seed": "7"}
    rows = list(pairwise(BOOKLET, answers, plain))
    # A QR code's size goes in steps, so it takes many links to find those that are near one.
    rows += [
        plain | {"size": "5x12", "qr": "1", "order": order, "per_page": per_page} | more
        for order, per_page, more in product(
            ["", "tiers"],
            BOOKLET["per_page"],
            [
                {},
                {"caption": "0"},
                {"seed": LONG_SEED, "lang": "de", "names": "Noor\nSam"},
                {"lang": "nl", "style": "rounded", "large_print": "1", "route": "/pack.pdf"},
            ],
        )
    ]
    yield from edges(rows, 6, "10")
    crowded = plain | {"count": "1", "per_page": "6", "qr": "1", "title": "Monday", "names": "Noor"}
    for more in [
        {},
        {"order": "tiers", "lang": "de", "floors": "2", "route": "/pack.pdf"},
        {"large_print": "1", "lang": "es", "paper": "letter", "seed": LONG_SEED},
        {"keys": "only", "floors": "3", "ruler": "1", "route": "/pack.pdf"},
    ]:
        yield from largest(crowded | more, "size", list(map(str, range(5, 51))))


def is_pack(row):
    return answers(row | {"route": "/pack.json", "count": "1"})


def designed_mazes():
    for number, row in enumerate(pairwise(DESIGNED, lambda row: is_maze(row | PLAIN), {"seed": "7"})):
        yield row | {"seed": str(number)}
    for level, size in product(DESIGNED["difficulty"], ("6", "10", "20", "40")):
        yield {"algorithm": "designed", "difficulty": level, "size": size, "seed": "owl"}
    yield from ({"difficulty": level, "size": "100", "seed": "owl"} for level in ("beginner", "expert"))


def designed_packs():
    for number, row in enumerate(pairwise(DESIGNED_PACK, is_pack, {"size": "5", "seed": "7"})):
        yield row | {"seed": str(number)}
    for order in DESIGNED_PACK["order"]:
        yield {"algorithm": "designed", "order": order, "count": "8", "seed": "owl"}


def lesson_mazes():
    for lesson in LESSONS:
        yield from (
            golden.options(lesson) | {"difficulty": level, "seed": "owl"} for level in ("easy", "hard")
        )
    for lesson in FIVE_LESSONS:
        yield from (
            golden.options(lesson) | {"difficulty": level, "seed": "7"} for level in LESSON_PLAN["difficulty"]
        )
    for bitmap, lesson in zip((RING, WORD) * 2, FIVE_LESSONS, strict=False):
        yield golden.options(lesson) | {"mask": bitmap, "seed": "7"}
    rows = (
        row | golden.options(lesson)
        for row, lesson in zip(pairwise(LESSON_PLAN, bool, {}), cycle(FIVE_LESSONS))
    )
    yield from filter(is_maze, (row | {"seed": str(number)} for number, row in enumerate(rows)))


def lesson_packs():
    plans = [
        {"size": "4"},
        {"start": "any", "shape": "heart"},
        {"difficulty": "beginner"},
        {"grid": "hex"},
        {},
    ]
    for lesson, plan in zip(FIVE_LESSONS, plans, strict=True):
        yield golden.options(lesson) | plan | {"count": "12", "seed": "owl", "instruction": "Go"}


def question_mazes():
    levels = QUESTIONS["difficulty"]
    rows = [{"topic": topic, "difficulty": level} for topic, level in product(QUESTIONS["topic"], levels)]
    for name in ("size", "secret"):
        others = zip(QUESTIONS[name], cycle(QUESTIONS["topic"]), cycle(levels))
        rows += [{name: value, "topic": topic, "difficulty": level} for value, topic, level in others]
    for topic in ("multiply", "divide"):
        rows += [{"topic": topic, "tables": "7", "difficulty": level} for level in levels]
        rows += [{"topic": topic, "tables": tables} for tables in QUESTIONS["tables"]]
    rows += [{"size": "3x4", "topic": topic} for topic in QUESTIONS["topic"][:4]]
    return ({"lesson": "questions", "seed": str(number)} | row for number, row in enumerate(rows))


def question_packs():
    for plan in ({}, {"topic": "fractions", "secret": "well done"}, {"size": "3x4", "tables": "6-8"}):
        yield {"lesson": "questions", "count": "8", "seed": "owl"} | plan


def lessons_on_paper(values, fixed, lessons):
    """Endless rows that have the `fixed` options, each lesson in turn, and the other options by chance."""
    dice = random.Random(query(fixed))
    for number, lesson in zip(count(), cycle(dice.sample(lessons, len(lessons)))):
        row = {name: dice.choice(values[name]) for name in values} | golden.options(lesson) | fixed
        told = {"instruction": "Step only on the mammals."} if row["lesson"] == "sort" else {}
        yield row | told | {"seed": str(number)}


def printed_size(row):
    return golden.printed_size(client, address(row))


def gives_way(row):
    """Whether a blank size comes out smaller than it would with no paper to fit."""
    size = printed_size(row)
    return size and size != printed_size(row | {"route": "/maze.json", "names": ""})


def at_the_turn(row):
    """The two walls, a tenth apart, between which the size changes. Any other measure moves that turn."""
    walls = [row | {"wall": f"{tenths / 10:g}"} for tenths in range(3, 36)]
    if not (first := printed_size(walls[0])):
        return []
    turn = bisect_left(walls, True, key=lambda each: printed_size(each) != first)
    return walls[turn - 1 : turn + 1] if turn < len(walls) and printed_size(walls[turn]) else []


def blank_sizes(values, settings, each):
    """For each setting: rows that give way, one that need not, and a pair at the turn."""
    for fixed in settings:
        rows = lessons_on_paper(values, fixed, CROWDED_LESSONS)
        yield from map(address, islice(filter(gives_way, islice(rows, 12 * each)), each))
        yield address(next(filter(printed_size, rows)))
        yield from map(address, next(filter(None, map(at_the_turn, islice(rows, 4))), []))


def blank_sheets():
    papers = [{"route": "/maze.pdf", "paper": paper} for paper in PAPERS.split("|")]
    yield from blank_sizes(LESSON_SHEET, papers, 3)
    # Every addition at once, as a teacher might set it.
    full = {"route": "/maze.pdf", "large_print": "1", "theme": "any", "title": "Monday", "name_line": "1"}
    for paper, lesson in zip(PAPERS.split("|") * 2, CROWDED_LESSONS, strict=False):
        rows = lessons_on_paper({"difficulty": ["hard", "expert"]}, full | {"paper": paper}, [lesson])
        yield from map(address, filter(printed_size, islice(rows, 1)))


def blank_booklets():
    pages = [*product(["", "letter"], "246"), *zip(PAPERS.split("|")[2:] * 2, "62246124", strict=True)]
    settings = [{"route": "/pack.pdf", "paper": paper, "per_page": per_page} for paper, per_page in pages]
    yield from blank_sizes(LESSON_BOOKLET, settings, 1)
    smooth = {"shape": "heart", "outline": "smooth", "style": "", "grid": "", "theme": ""}
    yield from blank_sizes(LESSON_BOOKLET, [each | smooth for each in settings[1:3]], 1)


def lesson_edges(values, settings):
    """For each setting: the largest `cell`, size and wall, and a size too large for a smooth outline."""
    sizes = [str(side) for side in range(6, 18)]
    for number, fixed in enumerate(settings):
        rows = filter(answers, lessons_on_paper(values, fixed, FIVE_LESSONS))
        for row in islice(rows, 2):
            yield from largest(row, "cell", [f"{tenths / 10:g}" for tenths in range(80, 501)])
        row = next(rows) | {"size": "7"}
        yield from largest(row, "wall", [f"{tenths / 10:g}" for tenths in range(1, 121)])
        wide = CROWDED_LESSONS[4:6] + CROWDED_LESSONS[-2:]
        smooth = {"shape": "circle", "outline": "smooth", "style": "", "grid": "", "theme": ""}
        rows = lessons_on_paper(values, fixed | smooth if number % 3 == 0 else fixed, wide)
        yield from next(filter(None, (largest(row, "size", sizes) for row in islice(rows, 4))), [])


def lesson_sheets():
    routes = cycle(["/lessons", "/maze.svg", "/maze.pdf"])
    pages = product(PAPERS.split("|"), ["", "1"])
    settings = [{"route": next(routes), "paper": paper, "large_print": large} for paper, large in pages]
    return lesson_edges(LESSON_SHEET, settings)


def lesson_booklets():
    routes = cycle(["/pack", "/pack.pdf", "/pack.zip", "/pack.pdf"])
    pages = [*product(["", "letter"], "1246"), *zip(PAPERS.split("|")[2:], "6124", strict=True)]
    settings = [{"route": next(routes), "paper": paper, "per_page": per_page} for paper, per_page in pages]
    return lesson_edges(LESSON_BOOKLET | table(theme="|||||||||||rabbit"), settings)


def files_in(folder):
    return [f"{folder}/{path.name}" for path in sorted((golden.GOLDEN / folder).iterdir())]


SWEEPS = {
    "maze-pairs": (
        lambda: map(query, pairwise(MAZE, is_maze, {"seed": "7"})),
        lambda query: golden.maze_fingerprint(generate(**golden.options(query))),
    ),
    "pack-sheets": (
        lambda: map(query, pairwise(PACK, is_pack, {"size": "8", "seed": "7"})),
        partial(golden.pack_fingerprint, client),
    ),
    "starts": (
        lambda: map(query, pairwise(MAZE | STARTS, is_maze, {"seed": "7"})),
        lambda query: golden.maze_fingerprint(generate(**golden.options(query))),
    ),
    "pack-starts": (
        lambda: (
            query(row | {"count": "2", "size": "8x6", "seed": "7"})
            for row in pairwise(STARTS | {"order": PACK["order"]}, bool, {})
        ),
        partial(golden.pack_fingerprint, client),
    ),
    "designed": (
        lambda: map(query, designed_mazes()),
        lambda query: golden.maze_fingerprint(generate(**golden.options(query))),
    ),
    "designed-packs": (lambda: map(query, designed_packs()), partial(golden.pack_fingerprint, client)),
    "lessons": (
        lambda: map(query, lesson_mazes()),
        lambda query: golden.maze_fingerprint(generate(**golden.options(query))),
    ),
    "lesson-packs": (lambda: map(query, lesson_packs()), partial(golden.pack_fingerprint, client)),
    "questions": (
        lambda: map(query, question_mazes()),
        lambda query: golden.maze_fingerprint(generate(**golden.options(query))),
    ),
    "question-packs": (lambda: map(query, question_packs()), partial(golden.pack_fingerprint, client)),
    "books": (lambda: BOOKS, partial(golden.book_fingerprint, client)),
    "accepted-books": (lambda: ACCEPTED_BOOKS, lambda address: 200 if "seed=" in address else 302),
    "night-pairs": (
        lambda: map(
            query, pairwise(NIGHT, lambda row: answers(row | {"route": "/night.txt"}), {"seed": "7"})
        ),
        partial(golden.night_fingerprint, client),
    ),
    "saved": (partial(files_in, "saved"), lambda name: golden.maze_fingerprint(load(golden.GOLDEN / name))),
    "mask-files": (partial(files_in, "mask-files"), golden.mask_file_fingerprint),
    "filled-files": (
        partial(files_in, "filled-files"),
        lambda name: golden.mask_file_fingerprint(name, "--fill-outline"),
    ),
    "accepted-sheets": (sheets, lambda address: 200),
    "accepted-packs": (booklets, lambda address: 200),
    "accepted-lessons": (lesson_sheets, lambda address: 200),
    "accepted-lesson-packs": (lesson_booklets, lambda address: 200),
    "blank-sizes": (blank_sheets, partial(golden.printed_fingerprint, client)),
    "pack-blank-sizes": (blank_booklets, partial(golden.printed_fingerprint, client)),
}


def append(name, keys, expected):
    with (golden.GOLDEN / f"{name}.txt").open("a", newline="\n") as file:
        known = dict(golden.pinned(name))
        file.writelines(f"{expected(key)} {key}\n" for key in dict.fromkeys(keys) if key not in known)


if __name__ == "__main__":
    for name in sys.argv[1:] or SWEEPS:
        keys, expected = SWEEPS[name]
        append(name, keys(), expected)
