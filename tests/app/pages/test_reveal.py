"""A hidden picture in the form, in downloads and in packs."""

from urllib.parse import parse_qsl, urlsplit

from mazegen.grids.silhouettes import TO_HIDE
from tests.support.pages import error_beside

EGG = str(TO_HIDE["egg"])


def sent(client, fields):
    return dict(parse_qsl(urlsplit(client.get(f"/?update=1&seed=owl&{fields}").location).query))


def test_without_a_script_the_size_follows_the_picture(client):
    assert sent(client, "width=20&height=20&hide_picture=1")["reveal"] == str(TO_HIDE["cat"])
    egg = sent(client, f"width=20&height=20&hide_picture=1&reveal={TO_HIDE['cat']}&reveal_silhouette=egg")
    assert (egg["reveal"], egg["size"]) == (EGG, "26x31")
    assert sent(client, f"width=30&height=33&hide_picture=1&reveal={EGG}")["size"] == "30x33"
    assert sent(client, f"width=&height=&hide_picture=1&reveal={EGG}")["size"] == "26x31"
    plain = sent(client, f"width=26&height=31&hide_picture=0&reveal={EGG}")
    assert plain["size"] == "20" and "reveal" not in plain


def test_a_size_that_is_too_small_to_read_is_pointed_out(client):
    assert 'name="size" value="26x31"' in client.get(f"/?seed=owl&size=12&reveal={EGG}").text
    assert 'id="reads"' not in client.get(f"/?seed=owl&reveal={EGG}").text


def test_a_bad_picture_is_refused_beside_its_field(client):
    refused = client.get(f"/?seed=owl&reveal={EGG[:-3]}")
    assert refused.status_code == 400 and "cut short" in error_beside(refused.text, "reveal")


def test_a_file_name_gives_nothing_away(client):
    name = client.get(f"/maze.pdf?seed=owl&reveal={EGG}").headers["Content-Disposition"]
    assert "maze-26x31-rectangle-medium-owl.pdf" in name


def test_a_pack_hides_the_picture_in_every_sheet(client):
    sheets = client.get(f"/pack.json?seed=owl&count=3&reveal={EGG}").json["mazes"]
    picture = {cell for cell, pixel in enumerate(TO_HIDE["egg"].pixels) if pixel}
    assert len({tuple(sheet["solution"]) for sheet in sheets}) == 3
    assert all(len(picture.intersection(sheet["solution"])) >= 0.95 * len(picture) for sheet in sheets)
    for order in ("rising", "tiers"):
        refused = client.get(f"/pack.json?seed=owl&order={order}&reveal={EGG}")
        assert refused.status_code == 400 and "order" in refused.text and "reveal" in refused.text


def test_the_switch_for_designed_mazes_gives_way_to_a_picture(client):
    assert "It appears when the route is coloured in" in client.get("/?seed=owl&algorithm=designed").text
    assert "Not with Algorithm: prim" in client.get("/?seed=owl&algorithm=prim").text
    for shown in "01":
        options = sent(client, f"algorithm=designed&designed_shown={shown}&designed=1&hide_picture=1")
        assert "reveal" in options and "algorithm" not in options


def test_what_a_picture_rules_out_is_said_in_plain_words(client):
    for path in ("/?", "/pack?count=1&"):
        page = client.get(f"{path}seed=owl&reveal={EGG}").text
        assert "Beginner – not with a hidden picture" in page and "Hidden picture: yes" not in page


def test_large_print_offers_no_size_at_which_the_picture_is_lost(client):
    page = client.get(f"/?seed=owl&large_print=1&reveal={EGG}").text
    assert "choose larger paper or leave the picture out" in page and 'id="wider"' not in page
