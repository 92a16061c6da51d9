"""Whether a lesson's size is the teacher's own. A link holds the size either way; a form, only her own."""

from app.http.forms import Form
from app.http.reading import came_from_a_form, query
from mazegen.model.spec import Spec, suited_size

_MARK = "own_size"


def own_size_mark(spec: Spec) -> dict[str, str]:
    """For an address whose size was typed, and happens to be the one that suits."""
    was_typed = _MARK in query() or (came_from_a_form() and query().get("size", "").strip())
    return {_MARK: "1"} if spec.has_lesson and was_typed and spec.size == suited_size(spec) else {}


def own_size(form: Form) -> str:
    """Blank if it was chosen to suit, so that the next change chooses it afresh."""
    if form.typed and came_from_a_form():
        return form.typed.get("size", "")
    spec = form.understood(Spec)
    is_own = own_size_mark(spec) or (query().get("size") and spec.size != suited_size(spec))
    return form.values["size"] if is_own else ""
