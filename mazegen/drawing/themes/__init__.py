"""Themes: a picture at the start, one at the goal, and a sentence that ties them together."""

from typing import NamedTuple

from mazegen.base.i18n import Phrase, phrase
from mazegen.base.rng import Rng
from mazegen.drawing.lettering import clusters
from mazegen.drawing.paper import Room

LARGEST_PICTURE = 25.0
_SHARE_OF_A_SLOT = 0.18


class Theme(NamedTuple):
    """`start` and `goal` are each an emoji, or the name of a file in `art/`."""

    name: Phrase
    start: str
    goal: str
    sentence: Phrase


THEMES = {
    "rabbit": Theme(phrase("rabbit"), "🐇", "🥕", phrase("Help the rabbit find the carrot.")),
    "dog": Theme(phrase("dog"), "🐕", "🦴", phrase("Help the dog find the bone.")),
    "cat": Theme(phrase("cat"), "🐈", "🐟", phrase("Help the cat find the fish.")),
    "mouse": Theme(phrase("mouse"), "🐁", "🧀", phrase("Help the mouse find the cheese.")),
    "bird": Theme(phrase("bird"), "🐦", "birdhouse", phrase("Help the bird find its house.")),
    "snail": Theme(phrase("snail"), "snail", "leaf", phrase("Help the snail reach the leaf.")),
    "turtle": Theme(phrase("turtle"), "🐢", "🍏", phrase("Help the turtle find the apple.")),
    "rocket": Theme(phrase("rocket"), "🚀", "🌜", phrase("Fly the rocket to the moon.")),
    "robot": Theme(phrase("robot"), "robot", "charged-battery", phrase("Help the robot find its battery.")),
    "boat": Theme(phrase("boat"), "⛵", "🏝", phrase("Sail the boat to the island.")),
    "tractor": Theme(phrase("tractor"), "🚜", "barn", phrase("Drive the tractor to the barn.")),
    "school": Theme(phrase("school"), "🚌", "🏫", phrase("Help the bus get to school.")),
    "spring": Theme(phrase("spring"), "🐝", "🌷", phrase("Help the bee find the flower.")),
    "summer": Theme(phrase("summer"), "crab", "🍦", phrase("Help the crab find the ice cream.")),
    "autumn": Theme(phrase("autumn"), "🐿", "acorn", phrase("Help the squirrel find the acorn.")),
    "winter": Theme(phrase("winter"), "snowman", "woolly-hat", phrase("Help the snowman find his hat.")),
    "birthday": Theme(phrase("birthday"), "child", "🎂", phrase("Find the way to the birthday cake.")),
    "valentine": Theme(phrase("Valentine"), "💌", "📫", phrase("Take the card to the mailbox.")),
    "easter": Theme(phrase("Easter"), "🐤", "egg", phrase("Help the chick find the Easter egg.")),
    "ramadan": Theme(phrase("Ramadan"), "child", "lantern", phrase("Find the way to the Ramadan lantern.")),
    "halloween": Theme(phrase("Halloween"), "👻", "🎃", phrase("Help the ghost find the pumpkin.")),
    "christmas": Theme(phrase("Christmas"), "🎁", "🎄", phrase("Take the present to the Christmas tree.")),
    "lamb": Theme(phrase("lamb"), "🐑", "🍀", phrase("Help the lamb find the clover.")),
    "duck": Theme(phrase("duck"), "🦆", "🪺", phrase("Help the duck find her nest.")),
    "butterfly": Theme(phrase("butterfly"), "🦋", "🌸", phrase("Help the butterfly find the blossom.")),
    "frog": Theme(phrase("frog"), "🐸", "🪷", phrase("Help the frog find the water lily.")),
    "dolphin": Theme(phrase("dolphin"), "🐬", "🐚", phrase("Help the dolphin find the shell.")),
    "beach": Theme(phrase("beach"), "🚗", "🏖", phrase("Drive the car to the beach.")),
    "camping": Theme(phrase("camping"), "🚲", "⛺", phrase("Ride the bike to the tent.")),
    "ladybird": Theme(phrase("ladybird"), "🐞", "🌻", phrase("Help the ladybird find the sunflower.")),
    "hedgehog": Theme(phrase("hedgehog"), "🦔", "🍂", phrase("Help the hedgehog find the leaves.")),
    "owl": Theme(phrase("owl"), "🦉", "🌳", phrase("Help the owl find its tree.")),
    "deer": Theme(phrase("deer"), "🦌", "🍄", phrase("Help the deer find the mushroom.")),
    "rain": Theme(phrase("rain"), "child", "☔", phrase("Find the way to the umbrella.")),
    "penguin": Theme(phrase("penguin"), "🐧", "🐟", phrase("Help the penguin find the fish.")),
    "sledge": Theme(phrase("sledge"), "🛷", "🏠", phrase("Ride the sledge home.")),
    "skating": Theme(phrase("skating"), "⛸", "☕", phrase("Skate to the hot chocolate.")),
    "fox": Theme(phrase("fox"), "🦊", "🧣", phrase("Help the fox find the warm scarf.")),
}
SEASONS = {
    "any-spring": ("spring", "lamb", "duck", "butterfly", "frog"),
    "any-summer": ("summer", "dolphin", "beach", "camping", "ladybird"),
    "any-autumn": ("autumn", "hedgehog", "owl", "deer", "rain"),
    "any-winter": ("winter", "penguin", "sledge", "skating", "fox"),
}
THEME_NAMES = {
    "none": phrase("no pictures"),
    "any": phrase("surprise"),
    "any-spring": phrase("spring mix"),
    "any-summer": phrase("summer mix"),
    "any-autumn": phrase("autumn mix"),
    "any-winter": phrase("winter mix"),
} | {key: theme.name for key, theme in THEMES.items()}
OWN_SENTENCE = phrase("Find the way from one picture to the other.")

# What `any` picks from. A seed keeps its pictures only while this stays as it is, so a new theme does not
# join it. Holidays are left out, since they are wrong for most of the year.
_SURPRISES = (
    *("rabbit", "dog", "cat", "mouse", "bird", "snail", "turtle", "rocket"),
    *("robot", "boat", "tractor", "school", "spring", "summer", "autumn", "winter"),
)
_MIXES = {"any": _SURPRISES, **SEASONS}


def settled_theme(choice: str, seed: str, number: int = 1) -> str:
    """Give the theme that `any` or a season stands for. A pack's sheets, by `number`, have all in turn."""
    if not (mix := _MIXES.get(choice)):
        return choice
    return Rng(seed, "theme").shuffled(mix)[(number - 1) % len(mix)]


def picture_side(slot: Room) -> float:
    """Give the size that room is kept for. A lesson's blank size depends on it, so it never changes."""
    return min(LARGEST_PICTURE, _SHARE_OF_A_SLOT * min(slot))


def read_pictures(text: str) -> str:
    # It opens a font, which a maze without pictures has no use for.
    from mazegen.drawing.themes.own_pictures import read_pair

    return read_pair(text)


def theme_of(choice: str, pictures: str, seed: str) -> Theme | None:
    """A teacher's own `pictures` take the place of the theme's, and so its sentence goes too."""
    if not pictures:
        return THEMES.get(settled_theme(choice, seed))
    start, goal = clusters(pictures)
    return Theme(phrase("Own pictures"), start, goal, OWN_SENTENCE)
