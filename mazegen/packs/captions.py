"""What a pack's pages say about making them again."""

from mazegen.base.i18n import Phrase, counted, phrase
from mazegen.base.options import chosen
from mazegen.drawing.caption import KEEP_THE_LINK, SEPARATOR, needs_its_link, printed_seed, settings
from mazegen.model.display_names import CHOICE_NAMES
from mazegen.model.spec import Spec
from mazegen.packs.options import PackOptions


def pack_settings(spec: Spec, options: PackOptions, lang: str) -> str:
    return settings(spec, lang, with_level=options.order != "tiers" and not options.pupil_levels)


def pack_caption(spec: Spec, options: PackOptions, lang: str, *, seed_as_in_url: bool = False) -> str:
    """Say all that the pack page needs. The pupils' levels would tell on them, so only the link has those."""
    parts = [*of_the_pack(spec, options), pack_seed(spec, seed_as_in_url)]
    parts += [KEEP_THE_LINK] if options.pupil_levels or needs_its_link(spec) else []
    said = [each.text(lang) for each in parts]
    # A name has its own size and shape, so those of the spare sheets are said only if she chose them.
    if options.own_name != "none" and chosen(spec).keys() <= {"seed", "difficulty", "algorithm"}:
        level = [] if options.pupil_levels else [CHOICE_NAMES["difficulty"][spec.difficulty].text(lang)]
        return SEPARATOR.join([*level, *said])
    return SEPARATOR.join([pack_settings(spec, options, lang), *said])


def of_the_pack(spec: Spec, options: PackOptions) -> list[Phrase]:
    """List what a new pack does not begin with, beside the settings of its mazes."""
    could_be_designed = (spec.algorithm, spec.kind) == (
        Spec.algorithm,
        Spec.kind,
    ) and not spec.lays_route_first
    parts = [phrase("not designed")] if could_be_designed else []
    parts += [CHOICE_NAMES["order"][options.order]] if options.order != "even" else []
    parts += [CHOICE_NAMES["own_name"][options.own_name]] if options.own_name != "none" else []
    # Only a rising pack's mazes depend on the count.
    parts += [pack_size(options)] if options.order == "rising" else []
    each = counted("%(count)s sheet each", "%(count)s sheets each", options.each)
    return [*parts, each] if options.each > 1 else parts


def pack_size(options: PackOptions) -> Phrase:
    return counted("Pack of %(count)s maze", "Pack of %(count)s mazes", options.count)


def pack_seed(spec: Spec, seed_as_in_url: bool) -> Phrase:
    """Named apart from a sheet's own seed, which gives one maze."""
    return phrase("pack seed %(seed)s", seed=printed_seed(spec.seed, seed_as_in_url))


def day_name(day: int) -> Phrase:
    return phrase("day %(number)s", number=day)
