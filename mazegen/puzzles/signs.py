"""The signs of arithmetic, as a country's primary schools write them."""

# Spain also has ":", but ÷ is read wherever Spanish is.
_SIGNS = {"de": str.maketrans("×÷", "·:"), "nl": str.maketrans("÷", ":")}


def with_signs_of(lang: str, text: str) -> str:
    return text.translate(_SIGNS.get(lang, {}))
