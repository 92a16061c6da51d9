"""The boxes' small letters. Those that can follow one box differ, so a wrong letter names the wrong path."""

from collections import Counter
from collections.abc import Iterator, Sequence

from mazegen.base.rng import Rng
from mazegen.puzzles.questions.making.paths import Paths
from mazegen.puzzles.rude_words import LATER_RUDE_WORDS, RUDE_WORDS, plain

# I, O, Q and X look like digits or signs.
_ALPHABET = "ABCDEFGHJKLMNPRSTUVWYZ"
# Beside a secret's own letters these make the wrong ways read like words too.
_COMMON = "AEIOUDHLMNRST"
_RUDE = frozenset((*RUDE_WORDS, *LATER_RUDE_WORDS))
_BEGINNINGS = frozenset(word[:end] for word in _RUDE for end in range(len(word) + 1))
_TRIES = 60


def place_letters(paths: Paths, near: Sequence[Sequence[int]], secret: Sequence[str], rng: Rng) -> list[str]:
    """A secret that is shorter than the route leaves some boxes blank, as many off the route as on it."""
    boxes, route = range(len(near)), paths.route
    fixed = _spelt(secret, paths, rng) if secret else {}
    is_latin = any(plain(each).isascii() and each.isalpha() for each in secret)
    stock = [*dict.fromkeys([*secret, *(_COMMON if is_latin else "")])] if secret else [*_ALPHABET]
    banned, letters = set[tuple[int, str]](), list[str]()
    for _ in range(_TRIES):
        letters, uses = [fixed.get(box, "") for box in boxes], Counter[str]()
        for box in (each for each in boxes if each not in fixed):
            rivals = [
                letters[far] for other in paths.joined[box] if other in route for far in paths.joined[other]
            ]
            allowed = [each for each in rng.shuffled(stock) if (box, each) not in banned] or [""]
            letters[box] = min(allowed, key=lambda each: (each in rivals, uses[each]))
            uses[letters[box]] += 1
        # What lies wholly in her own word is left alone.
        words = ([box for box in word if box not in fixed] for word in _rude_words(letters, near))
        if not (culprits := [(word[0], letters[word[0]]) for word in words if word]):
            return letters
        banned.update(culprits)
    return [fixed.get(box, "") for box in boxes]


def _spelt(secret: Sequence[str], paths: Paths, rng: Rng) -> dict[int, str]:
    first, *between, last = paths.route
    blanks = len(paths.route) - len(secret)
    off_route = [box for box in range(len(paths.joined)) if box not in paths.route]
    blank = (
        rng.shuffled(between)[:blanks] + rng.shuffled(off_route)[: blanks * len(off_route) // len(between)]
    )
    lettered = [first, *(box for box in between if box not in blank), last]
    return dict.fromkeys(blank, "") | dict(zip(lettered, secret, strict=True))


def _rude_words(letters: Sequence[str], near: Sequence[Sequence[int]]) -> Iterator[list[int]]:
    """Read from box to box in every direction, path or no path, and past blank boxes."""
    texts = [*map(plain, letters)]

    def read_on(boxes: list[int], text: str, blanks: int) -> Iterator[list[int]]:
        if text in _RUDE:
            yield boxes
        for box in near[boxes[-1]]:
            if box not in boxes and text + texts[box] in _BEGINNINGS and (texts[box] or blanks < 2):
                yield from read_on([*boxes, box], text + texts[box], 0 if texts[box] else blanks + 1)

    for box, text in enumerate(texts):
        if text and text in _BEGINNINGS:
            yield from read_on([box], text, 0)
