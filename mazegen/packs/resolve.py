"""From options to a pack's pages. One trial maze settles the size, and finds most misfits early."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

from mazegen.base.errors import refusal, refuse_any
from mazegen.base.i18n import phrase
from mazegen.drawing.look import Look
from mazegen.drawing.paper import Room
from mazegen.making.build import build
from mazegen.model.spec import FIELD_ALGORITHMS, Spec
from mazegen.packs.candidate import sheet_seeds
from mazegen.packs.options import PackOptions
from mazegen.packs.pack import EVEN_ORDERS, Entry, Pack, pack_conflicts, pupil_conflicts, widest_first
from mazegen.packs.pages import PackPages
from mazegen.packs.pupils import names_by_sheet
from mazegen.packs.roster import Roster, roster_of
from mazegen.sheets.advice import refusal_of
from mazegen.sheets.fit import Fit
from mazegen.sheets.resolve import Make
from mazegen.sheets.search import Settings, nearest_fit, smooth_or_in_steps


@dataclass(frozen=True)
class PackRequest:
    spec: Spec
    look: Look
    options: PackOptions
    choose: Callable[[Spec, Roster], Pack]
    """It chooses the mazes, which is the long work."""
    names: Sequence[str] = ()
    base_url: str = ""
    make: Make = build
    """It makes the trial mazes."""
    before_each_sheet: Callable[[], None] = lambda: None
    """It may raise to stop the work."""

    @cached_property
    def roster(self) -> Roster:
        return roster_of(self.options, self._names, self.look.language)

    @cached_property
    def trial(self) -> PackPages:
        """These pages have the pack's final options and seed, and the trial maze alone."""
        if self.options.sheet_numbers[-1] > self.options.count:
            message = phrase("This pack has the sheets 1 to %(count)s.", count=self.options.count)
            raise refusal(message, "sheets", "count")
        refuse_any(*pupil_conflicts(self._asked.spec, self.options, self.roster))
        settings, fit = nearest_fit(self._trial_fit, self._asked)
        self._refuse_if_faulty(fit)
        return self._pages(settings, self._trial_pack(settings.spec))

    def pages(self, pack: Pack, *, on_paper: bool = True) -> PackPages:
        """`pack` holds the mazes chosen for the trial's options. On paper, each of them must fit."""
        self._packs[pack.spec] = pack
        settings = self._asked._replace(spec=pack.spec, look=self.trial.look)
        if not on_paper:
            return self._pages(settings, pack)
        pages = self._nearest_pages(settings, pack)
        self._refuse_if_faulty(pages.tightest_fit)
        return pages

    def filling_size(self, spec: Spec) -> Room:
        return self._pages(self._asked, self._trial_pack(spec)).filling_size

    def _refuse_if_faulty(self, fit: Fit) -> None:
        if fit.fault:
            raise refusal_of(fit, self._asked, self._outcome)

    def _outcome(self, asked: Settings) -> Fit:
        """This is what `trial` and `pages` come to with other settings."""
        settings, fit = nearest_fit(self._trial_fit, asked)
        if fit.fault:
            return fit
        spec, count = settings.spec, self.options.count
        pack = self._chosen(spec) if _sheets_differ(spec, self.options) else self._trial_pack(spec, count)
        return self._nearest_pages(settings, pack).tightest_fit

    def _nearest_pages(self, settings: Settings, pack: Pack) -> PackPages:
        pages = cache(lambda each: self._pages(each, pack))
        return pages(smooth_or_in_steps(lambda each: pages(each).tightest_fit, settings)[0])

    def _trial_fit(self, settings: Settings) -> Fit:
        pack = self._trial_pack(settings.spec)
        return self._pages(settings, pack).puzzle_fit(pack.entries[0])

    def _trial_pack(self, spec: Spec, copies: int = 1) -> Pack:
        refuse_any(*pack_conflicts(spec, self.options.order))
        names = (self.roster.name_spec(spec, number) for number in range(1, self.options.count + 1))
        widest = max(filter(None, names), key=widest_first, default=spec)
        maze = self._made(replace(widest, seed=next(sheet_seeds(spec, "trial"))))
        entries = tuple(Entry(number, maze, 0, 0, 0) for number in range(1, copies + 1))
        return Pack(spec, self.options.order, entries, self.roster)

    def _pages(self, settings: Settings, pack: Pack) -> PackPages:
        options = replace(self.options, per_page=str(settings.per_page), qr=settings.qr)
        return PackPages(pack, options, settings.look, self._names, self.base_url, self.before_each_sheet)

    @cached_property
    def _names(self) -> tuple[str, ...]:
        return names_by_sheet(self.names, self.options)

    @cached_property
    def _asked(self) -> Settings:
        """Block letters keep their corners."""
        look = replace(self.look, outline="steps") if self.roster.first_names else self.look
        spec = self.roster.pack_spec(self.spec).with_a_seed()
        return Settings(spec, look, int(self.options.per_page), self.options.qr)

    @cached_property
    def _made(self) -> Make:
        return cache(self.make)

    @cached_property
    def _packs(self) -> dict[Spec, Pack]:
        return {}

    def _chosen(self, spec: Spec) -> Pack:
        if spec not in self._packs:
            self._packs[spec] = self.choose(spec, self.roster)
        return self._packs[spec]


def _sheets_differ(spec: Spec, options: PackOptions) -> bool:
    """Tell whether one maze of the pack may need more room than another, by its gaps, labels or size."""
    has_fixed_gaps = spec.start != "any" and spec.goal != "farthest" and spec.kind != "unicursal"
    has_fixed_cells = spec.algorithm not in FIELD_ALGORITHMS and options.order in EVEN_ORDERS
    return bool(spec.puzzle) or options.own_name != "none" or not (has_fixed_gaps and has_fixed_cells)
