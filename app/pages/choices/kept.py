"""What an address and a form keep besides the page's own options."""

from app.http.forms import printable
from app.http.reading import query
from app.pages.choices.own_ink import own_ink_mark
from app.pages.choices.own_name_line import own_name_line_mark
from app.pages.choices.own_seed import own_seed_mark
from app.pages.choices.waiting import LEFT_BEHIND, Values, as_much_as_fits, as_waiting, waiting_in

# She has a pack, and has changed nothing of the maze or lesson that this page shows.
UNTOUCHED = "untouched"


def with_what_is_kept(options: Values) -> Values:
    """Give a page's whole address. Its marks last until the first change, since no form sends them."""
    marks = {name: printable(query()[name]) for name in (LEFT_BEHIND, UNTOUCHED) if name in query()}
    own = options | own_seed_mark() | own_name_line_mark() | own_ink_mark(in_a_form=False)
    return own | as_much_as_fits(waiting_in(query()), own) | marks


def kept_in_the_form() -> Values:
    return (
        own_seed_mark()
        | own_name_line_mark()
        | own_ink_mark(in_a_form=True)
        | as_waiting(waiting_in(query()))
    )
