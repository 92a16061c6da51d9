"""A finger and a mouse on a drawing in the browser."""

TO_SCREEN = """(svg, points) => points.map(([x, y]) => {
    const at = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
    return [at.x, at.y];
})"""
PHONE = {"viewport": {"width": 390, "height": 750}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 375, "height": 667}}
SIDEWAYS = PHONE | {"viewport": {"width": 750, "height": 350}}


def on_screen(page, points):
    return page.locator("#board svg").evaluate(TO_SCREEN, [list(point) for point in points])


def drag(page, points):
    first, *rest = on_screen(page, points)
    page.mouse.move(*first)
    page.mouse.down()
    for point in rest:
        page.mouse.move(*point)
    page.mouse.up()


def touch(page, *fingers):
    """Each finger is a list of points on the screen."""
    device = page.context.new_cdp_session(page)
    for index, points in enumerate(zip(*fingers, strict=True)):
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        device.send(
            "Input.dispatchTouchEvent",
            {"type": "touchMove" if index else "touchStart", "touchPoints": touches},
        )
    device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def swipe(page, points):
    touch(page, on_screen(page, points))


def late_pinch(page, first_finger, apart=30):
    """One finger follows its points on the screen; only then a second lands, and they spread."""
    device = page.context.new_cdp_session(page)

    def send(kind, *points):
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    for index, point in enumerate(first_finger):
        send("touchMove" if index else "touchStart", point)
    x, y = first_finger[-1]
    inwards = apart if x < page.viewport_size["width"] / 2 else -apart
    send("touchStart", (x, y), (x + inwards, y))
    send("touchMove", (x, y), (x + 2 * inwards, y))
    send("touchEnd")


def unfold(page):
    page.evaluate("document.querySelectorAll('main details').forEach(each => { each.open = true })")
