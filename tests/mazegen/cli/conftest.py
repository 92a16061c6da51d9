import subprocess

import pytest

from tests.support.programs import MAZEGEN


@pytest.fixture
def run(tmp_path):
    """Runs the installed command in an empty folder."""

    def run_command(*arguments, stdin=b"", status=0, **settings):
        done = subprocess.run(
            [MAZEGEN, *map(str, arguments)], input=stdin, capture_output=True, cwd=tmp_path, **settings
        )
        assert done.returncode == status, done.stderr
        assert len(done.stderr.splitlines()) == 1 if status else b"Traceback" not in done.stderr
        return done

    return run_command
