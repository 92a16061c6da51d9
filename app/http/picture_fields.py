"""The form's own pictures: a choice among the themes, a field to type in, and a button for each picture."""

OWN = "own"
_BUTTONS = ("pictures:start", "pictures:goal")


def settle_picture_fields(values: dict[str, str]) -> dict[str, str]:
    """Choosing them gives a pair at once, so that there is something to see. Choosing a theme ends them."""
    if "update" not in values or "theme" not in values:
        return values
    pressed = [values.pop(name, "") for name in _BUTTONS]
    if values["theme"] != OWN:
        # Only a form that showed them takes them away; elsewhere they come along in a hidden field.
        if values.pop("pictures_shown", None):
            values.pop("pictures", None)
        return values
    from mazegen.drawing.themes.emoji import has_emoji
    from mazegen.drawing.themes.own_pictures import FIRST_PAIR, pictures_in

    del values["theme"]
    values.pop("pictures_shown", None)
    if any(pressed) or not values.get("pictures", "").strip():
        typed = [each for each in pictures_in(values.get("pictures", "")) if has_emoji(each)]
        before = [*typed, *FIRST_PAIR[len(typed) :]]
        values["pictures"] = "".join(new or old for new, old in zip(pressed, before, strict=False))
    return values
