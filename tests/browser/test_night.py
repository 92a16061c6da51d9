from playwright.sync_api import expect


def test_the_copied_code_is_the_map_just_asked_for(visit, client):
    page = visit("/night?seed=race&view=night", permissions=["clipboard-read", "clipboard-write"])
    page.fill("#rooms", "6x5")
    page.get_by_role("button", name="Copy map code").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert (
        page.evaluate("navigator.clipboard.readText()")
        == client.get("/night.txt?seed=race&rooms=6x5").text.strip()
    )
