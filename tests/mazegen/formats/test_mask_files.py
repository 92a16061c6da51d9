import pytest

from mazegen import MazeError
from mazegen.formats.mask_files import mask_text

pytestmark = pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])


@pytest.fixture
def read(tmp_path, ending):
    def read_mask(text):
        (tmp_path / "mask.txt").write_bytes(text.replace("\n", ending).encode())
        return mask_text(str(tmp_path / "mask.txt"))

    return read_mask


def test_the_most_rows_are_2000(read):
    assert read("\n" + "#\n" * 2000 + "\n").startswith("1x2000.")
    for text in ("#\n" * 2001, "#" + "\n" * 1_000_000 + "#", "#" * 2001):
        with pytest.raises(MazeError, match="mask: Use at most 2000 rows and columns"):
            read(text)


def test_blank_lines_around_a_mask_are_no_rows(read):
    assert read(" \n" * 100_000 + " ##\n# #\n###" + "\n" * 100_000) == "3x3.d4A"


def test_a_slip_is_placed_by_the_lines_of_the_file(read):
    with pytest.raises(MazeError, match="mask: Line 4, column 2"):
        read("\n\n##\n#?\n")
