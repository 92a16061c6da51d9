"""Ready lists of pictures to sort, for children who cannot read yet."""

from typing import NamedTuple

from mazegen.base.i18n import Phrase, phrase


class PictureSet(NamedTuple):
    """Each picture is one character. A wrong one is never nearly right, and is clear in black and white."""

    name: Phrase
    instruction: Phrase
    right: str
    wrong: str

    def fields(self, lang: str) -> dict[str, str]:
        lists = {"right": ", ".join(self.right), "wrong": ", ".join(self.wrong)}
        return lists | {"instruction": self.instruction.text(lang)}


PICTURE_SETS = {
    "animals": PictureSet(
        phrase("Animals"), phrase("Step only on the animals."), "🐇🐕🐈🐖🐘🐢🐟", "🚗🏠🎈🔑☂🌷👑"
    ),
    "food": PictureSet(
        phrase("Food"), phrase("Step only on things to eat."), "🍌🥕🍐🍦🧀🍕🍇", "🚗🧦🎈🔑☂✏⚽"
    ),
    "vehicles": PictureSet(
        phrase("Vehicles"), phrase("Step only on the vehicles."), "🚗🚌🚲🚜⛵🚁🚂", "🐇🏠🌷🍌🧦🎈🐟"
    ),
    "winter": PictureSet(
        phrase("Winter things"), phrase("Step only on the winter things."), "⛄❄🧤🧣⛸🛷", "🍦🌻🩳🦋🌴🍉"
    ),
}
