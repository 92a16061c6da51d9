"""The chips of a lesson's lists, with addresses that no form would send."""

import pytest

LESSON = "/lessons?lesson=spell&seed=1&words=river,cloud"


@pytest.mark.parametrize(
    "more",
    [
        "words:remove:9999=sun",
        "words:restore:0=sun",
        "right:remove:0=river",
        "words_left_out=%3Cb%3E%0A%7F%0A%FF%0A%0A&words:restore:0=%7F",
    ],
)
def test_a_chip_that_is_not_there_changes_nothing(client, more):
    page = client.get(f"{LESSON}&{more}", follow_redirects=True)
    assert (
        page.status_code == 200
        and "2 words, 10 of 160 letters" in page.text
        and "<bdi data-announce><b>" not in page.text
    )


@pytest.mark.parametrize("typed", ["a%00b", "a%FFb", "ab," * 700])
def test_text_that_cannot_be_read_is_kept_and_has_no_chips(client, typed):
    page = client.get(f"/lessons?lesson=spell&seed=1&words={typed}")
    assert (
        page.status_code == 400
        and 'class="chip"' not in page.text
        and "b</textarea>" in page.text.replace(",", "")
    )


def test_a_list_that_is_too_long_can_be_shortened_by_its_chips(client):
    link = "/lessons?lesson=spell&seed=1&words=" + "elephant," * 21
    page = client.get(link)
    assert page.status_code == 400 and "21 words, 168 of 160 letters" in page.text
    assert client.get(f"{link}&words:remove:3=elephant", follow_redirects=True).status_code == 200


@pytest.mark.parametrize(
    ("right", "is_told"),
    [("🍎🍌🍇", True), ("🍎 🍌", True), ("🍎,🍌", False), ("👨‍👩‍👧", False), ("ox", False)],
)
def test_pictures_without_commas_are_pointed_out(client, right, is_told):
    page = client.get(f"/lessons?lesson=sort&right={right}&wrong=🚗,🚲&instruction=Go&seed=1").text
    assert ("These pictures are one answer." in page) == is_told
