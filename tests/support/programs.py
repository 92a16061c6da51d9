import os
import shutil
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
MAZEGEN = str(Path(sys.executable).with_name("mazegen"))


def program(names, how_to_get_it):
    """The first of `names` that is installed. Without one a test is skipped, but never in CI."""
    for name in names:
        if name and (path := shutil.which(name)):
            return path
    (pytest.fail if os.environ.get("CI") else pytest.skip)(how_to_get_it)
    return None
