"""Finding the web app. Its package is called `app`, and so is many a user's own."""

import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from pathlib import Path


def claim_the_name_app() -> None:
    """From here on `app` is the package that was installed beside `mazegen`, whatever is on the path."""
    spec = PathFinder.find_spec("app", [str(Path(__file__).parents[2])])
    if not spec or not spec.loader:
        raise ModuleNotFoundError("Mazegen's web app is missing. Install Mazegen again.", name="app")
    sys.modules["app"] = module = module_from_spec(spec)
    spec.loader.exec_module(module)
