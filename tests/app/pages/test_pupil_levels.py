"""Levels and the choice of maze on the pack page, as a browser without scripts uses them."""

import re
from html.parser import HTMLParser
from urllib.parse import parse_qsl, urlsplit

import pytest
from werkzeug.datastructures import MultiDict

from tests.support.pages import error_beside, is_chosen
from tests.support.visits import Visit

PACK = "/pack?size=6&seed=owl&algorithm=designed&count=4"
NAMES = "Mila\nBen\nNoor\nSam"
GROUPS = "Name\tSex\tGroup\nMila Vos\tf\tred\nBen Roth\tm\tBlue\nNoor Ali\tf\tRed\nSam Lee\tm\tblue"


class PackPage(HTMLParser):
    def __init__(self, client, address=PACK, data=None):
        super().__init__()
        answer = client.post(address, data=data) if data else client.get(address, follow_redirects=True)
        if answer.status_code == 307:  # The test client would follow it without the form.
            answer = client.post(answer.location, data=data)
        self.client, self.text, self.status = client, answer.text, answer.status_code
        self.options = dict(parse_qsl(urlsplit(answer.request.url).query))
        self.sent, self.buttons, self.ticks, self._open = MultiDict(), {}, {}, None
        self.feed(self.text)

    def handle_starttag(self, tag, attributes):
        field = dict(attributes)
        name, label = field.get("name"), field.get("aria-label", "")
        if field.get("role") == "radiogroup":
            self.buttons[label.removeprefix("Level for ")] = "names_level_" + field["id"].partition("-")[2]
        elif tag == "input" and name and "disabled" not in field:
            if name == "names_ticked":
                self.ticks[label.removeprefix("A sheet for ")] = field["value"]
            if field["type"] in ("text", "hidden") or "checked" in field:
                self.sent.add(name, field["value"])
        elif tag in ("select", "textarea"):
            self._open = name
        elif tag == "option" and "selected" in field:
            self.sent[self._open] = field["value"]

    def handle_data(self, text):
        if self._open == "names":
            self.sent["names"], self._open = text.removeprefix("\n"), None

    @property
    def levels(self):
        return {who: int(self.sent[name]) for who, name in self.buttons.items()}

    @property
    def digits(self):
        assert self.status == 200
        return self.options.get("pupil_levels")

    def form(self, levels=None, ticked=None, **changes):
        sent = self.sent.copy()
        for name, value in (changes | {self.buttons[who]: n for who, n in (levels or {}).items()}).items():
            sent[name] = str(value)
        if ticked:
            sent.setlist("names_ticked", [self.ticks[who] for who in ticked])
        return sent

    def then(self, levels=None, ticked=None, **changes):
        return PackPage(self.client, "/pack?update=1", self.form(levels, ticked, **changes))


@pytest.fixture
def page(client):
    return PackPage(client).then(names=NAMES).then({"Mila": 1, "Noor": 5})


def test_the_link_holds_levels_only_while_they_differ_from_the_packs(page):
    assert page.digits == "1353" and "Mila" not in str(page.options)
    assert page.then(difficulty="easy").digits == "1252"
    assert page.then({"Mila": 3, "Noor": 3}).digits is None
    assert page.then(without_pupil_levels=1).then().digits is None
    assert page.then({"Ben": 2}, without_pupil_levels=1).digits == "3233"


def test_a_download_has_a_level_that_the_page_has_not_yet_shown(client, page):
    mazes = client.post("/pack.json", data=page.form({"Sam": 2})).json["mazes"]
    assert [each["level"] for each in mazes] == ["beginner", "medium", "expert", "easy"]


def test_a_level_stays_with_its_pupil(page):
    unticked = page.then(ticked=["Ben", "Noor", "Sam"])
    assert unticked.digits == "3533"
    assert unticked.then(ticked=NAMES.split()).digits == "1353"
    assert page.then(names="Abe\n" + NAMES).digits == "31353"
    assert page.then(names="Sam\nNoor\nBen\nMila").digits == "3531"
    assert page.then(names="Ben\nNoor\nSam").then(names="Ben\nNoor\nSam\nMila").digits == "3531"
    assert page.then(names=NAMES.replace("Mila", "Milla")).digits == "1353"
    assert page.then(names="").then(names="Ben\nMila\nNoor\nSam").digits == "3153"


def test_levels_never_pass_to_another_class(page):
    assert page.then(names="Kai\nZed\nMila\nTom").digits is None
    assert page.then(names="").then(names="Kai\nZed\nAva\nTom").digits is None


def test_levels_outlast_a_refusal(page):
    refused = page.then({"Ben": 2}, size="x")
    assert refused.status == 400 and "pupil_levels=1253" in refused.text
    assert refused.then(size=6).digits == "1253"
    assert page.then(count=2).then(count=5).digits == "13533"


def test_a_column_of_groups_is_offered_and_single_pupils_still_change(client):
    page = PackPage(client).then(names=GROUPS)
    assert page.sent["names_levels_column"] == "3" and page.digits is None
    page = page.then({"the group red": 2, "the group Blue": 4, "Sam Lee": 5})
    assert page.digits == "2425" and "red" not in str(page.options)
    assert page.then(names=GROUPS + "\nAva Page\tf\tred").digits == "24252"
    assert page.then({"the group Blue": 1}).digits == "2121"
    assert page.then(names_levels_column="2").then({"the group f": 1}).digits == "1415"
    assert "the group red" not in page.then(names_levels_column="").then().levels


def test_a_corrected_table_keeps_each_pupils_level_unless_her_group_changed(client):
    page = PackPage(client).then(names=GROUPS).then({"the group red": 2, "the group Blue": 4, "Sam Lee": 5})
    assert page.then(names=GROUPS.replace("\tm\t", "\tboy\t")).digits == "2425"
    assert page.then(names=re.sub("(?m)$", "\t4b", GROUPS)).digits == "2425"
    assert page.then(names=GROUPS.replace("f\tred", "f\tblue")).digits == "4425"
    assert page.then(names=GROUPS.replace("f\tred", "f\tblue").replace("m\tblue", "m\tred")).digits == "4422"


def test_groups_that_are_called_after_levels_get_those_and_the_page_says_so(client):
    page = PackPage(client).then(names=re.sub("(?i)blue", "Hard", re.sub("(?i)red", "easy", GROUPS)))
    assert page.digits == "2424" and "These levels follow the names" in page.text
    assert page.then(without_pupil_levels=1).then().digits is None


def test_a_links_levels_are_shown_and_go_to_names_in_order(client):
    page = PackPage(client, "/pack?size=6&seed=owl&pupil_levels=2415")
    assert page.levels == {"Sheet 1": 2, "Sheet 2": 4, "Sheet 3": 1, "Sheet 4": 5}
    assert page.then({"Sheet 2": 3}).digits == "2315"
    half = page.then(names="Mila\nBen")
    assert half.levels == {"Mila": 2, "Ben": 4, "Sheet 3": 1, "Sheet 4": 5}
    assert half.then(names=NAMES).then(names="Abe\n" + NAMES).digits == "32415"


def test_levels_that_cannot_be_read_can_be_mended(client):
    page = PackPage(client, "/pack?size=6&seed=owl&pupil_levels=29")
    assert "a digit from 1" in error_beside(page.text, "pupil_levels")
    assert page.sent["pupil_levels"] == "29" and page.then(pupil_levels="21", count=2).digits == "21"


def test_the_name_for_a_lost_sheet_leaves_count_and_levels_alone(client, page):
    link = PackPage(client, "/pack?size=6&seed=owl&pupil_levels=1353")
    for lost in (
        page.then(sheets=3).then(names="Noor"),
        link.then(sheets=3, names="Noor"),
        link.then(names="Noor").then(sheets=3),
    ):
        assert (lost.digits, lost.options["count"], lost.levels["Noor"]) == ("1353", "4", 5)
        assert "Name </span>3</label>" in lost.text


def test_her_maze_waits_while_the_pack_has_questions_and_the_other_way_round(page):
    questions = page.then(shape="heart").then(what="questions").then(topic="clock")
    assert questions.digits == "1353" and questions.options["seed"] == "owl"
    assert (questions.options["lesson"], questions.options["topic"]) == ("questions", "clock")
    assert questions.sent["size"] == ""
    maze = questions.then(what="maze")
    assert (maze.options["size"], maze.options["shape"], maze.digits) == ("6", "heart", "1353")
    assert "lesson" not in maze.options and maze.then(what="questions").options["topic"] == "clock"


def test_own_names_come_and_go_and_the_page_says_who_gets_an_ordinary_maze(client):
    page = PackPage(client, f"{PACK}&order=rising").then(names="Bo\n美咲", count=2).then(what="shape")
    assert page.options["own_name"] == "shape" and "ordinary one: <bdi>美咲</bdi></p>" in page.text
    assert all("own_name" not in page.then(what=what).options for what in ("maze", "questions"))


def test_only_a_new_pack_has_the_teachers_page_ticked(client):
    new = Visit(client, "/pack?size=6&count=2")
    assert is_chosen(new.text, "overview", "1") and "1 teacher’s page" in new.text
    assert Visit(client, "/?size=6&seed=1").go("Class pack").options["overview"] == "1"
    for address in ("/pack?size=6&count=2&seed=1", "/pack?size=6&count=2&overview=0"):
        assert "overview" not in Visit(client, address).go("Maze").go("Class pack").options


def test_a_typed_seed_is_told_that_the_mazes_are_designed(client):
    page = PackPage(client, "/pack?size=6&count=2").then(seed="fox")
    assert "These mazes are designed" in page.text
    plain = page.then(without_algorithm=1)
    assert "algorithm" not in plain.options and "These mazes are designed" not in plain.text


def test_higher_and_lower_groups_get_levels_too(client):
    page = PackPage(client).then(names=re.sub("(?i)blue", "Higher", re.sub("(?i)red", "Lower", GROUPS)))
    assert page.digits == "2424" and "These levels follow the names" in page.text


def test_a_group_keeps_its_level_while_one_of_its_pupils_has_it(client):
    page = PackPage(client).then(names=GROUPS).then({"Sam Lee": 1})
    assert (page.levels["the group red"], page.levels["the group Blue"]) == (3, 3)


def test_a_list_that_takes_a_links_levels_is_told_so(client, page):
    shorter = PackPage(client, "/pack?size=6&seed=owl&pupil_levels=2415").then(names="Mila\nNoor\nSam")
    assert "The link’s 4 levels went to these 3 names in order." in shorter.text
    for each in (page, page.then(names="Mila\nNoor\nSam"), shorter.then({"Sam": 2})):
        assert "names in order" not in each.text


def test_a_new_pack_is_for_the_whole_class_again(page):
    lost = page.then(sheets=2)
    assert lost.options["sheets"] == "2"
    fresh = lost.then(new=1)
    assert fresh.digits == "1353" and fresh.options["seed"] != "owl"
    assert "sheets" not in fresh.options and not fresh.sent["sheets"]
