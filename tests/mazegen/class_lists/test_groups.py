import pytest

from mazegen.class_lists import read_class_list
from mazegen.class_lists.groups import group_columns, likeliest

NAMES = ["Mila Vos", "Ben Roth", "Noor Ali", "Sam Lee", "Ava Page", "Tom Lind"]


@pytest.mark.parametrize(
    ("headings", "columns", "groups"),
    [
        ("", ["red blue Red blue red green"], ["blue", "green", "red"]),
        ("", ["f m f m m f", "A B A C B C"], ["A", "B", "C"]),
        ("Naam;Groep;Niveau", ["5 5 6 6 5 6", "10 2 2 1 1 1"], ["1", "2", "10"]),
        ("", ["f m f m m f"], None),
        ("Name;Age", ["8 9 8 9 8 9"], None),
        ("", ["101 102 103 104 105 106"], None),
    ],
)
def test_the_column_of_groups_is_found(headings, columns, groups):
    text = "\n".join([headings, *map(";".join, zip(NAMES, *map(str.split, columns), strict=True))])
    found = likeliest(group_columns(text, read_class_list(text)))
    assert (found and found.group_names) == groups
