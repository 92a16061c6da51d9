// Fits a drawing to its board, with zoom and full screen. One finger draws; two pinch and pan.

const MOST_ZOOM = 12;
const PADDING = 12;

export function makeViewer(board, { down, move, up, signal } = {}) {
  const svg = board.querySelector("svg");
  let zoom = 1;

  // Pixels for each of the drawing's units, when `area` of it fills the board.
  const scaleToFit = ({ width, height } = svg.viewBox.baseVal) =>
    Math.min((board.offsetWidth - PADDING) / width, (board.offsetHeight - PADDING) / height);

  function fit() {
    const { width, height } = svg.viewBox.baseVal;
    const scale = zoom * scaleToFit();
    Object.assign(svg.style, { width: `${width * scale}px`, height: `${height * scale}px` });
    document.getElementById("zoom-out").setAttribute("aria-disabled", zoom === 1);
    markWhereItGoesOn();
  }

  function markWhereItGoesOn() {
    const [right, below] = [board.scrollWidth - board.clientWidth - board.scrollLeft, board.scrollHeight - board.clientHeight - board.scrollTop];
    const hidden = { left: board.scrollLeft, right, above: board.scrollTop, below };
    board.dataset.more = Object.keys(hidden).filter((side) => hidden[side] > PADDING).join(" ");
  }
  board.addEventListener("scroll", markWhereItGoesOn);

  const inDrawing = ([x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM().inverse());
    return [point.x, point.y];
  };
  const onScreen = ([x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
    return [point.x, point.y];
  };
  const middle = () => {
    const box = board.getBoundingClientRect();
    return [box.left + box.width / 2, box.top + box.height / 2];
  };

  // Afterwards the drawing's `point` lies at `target` on the screen.
  function zoomBy(factor, point, target) {
    zoom = Math.min(Math.max(zoom * factor, 1), MOST_ZOOM);
    fit();
    const [x, y] = onScreen(point);
    board.scrollBy(x - target[0], y - target[1]);
  }

  function zoomTo(scale) {
    zoom = Math.max(scale / scaleToFit(), 1);
    fit();
  }

  let focus = null;
  for (const [id, factor] of [["zoom-in", 1.5], ["zoom-out", 1 / 1.5]]) {
    document.getElementById(id).addEventListener("click", () => zoomBy(factor, focus ?? inDrawing(middle()), middle()));
  }
  board.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const at = [event.clientX, event.clientY];
    zoomBy(event.deltaY < 0 ? 1.12 : 1 / 1.12, inDrawing(at), at);
  });
  const viewer = board.closest(".viewer");
  endWithTheWindow(viewer);
  addEventListener("resize", () => endWithTheWindow(viewer), { signal });
  onResize(board, fit, signal);
  fit();
  offerFullScreen(viewer, signal);

  const fingers = new Map();
  let isDrawing = false;
  const pinch = () => {
    const [[x1, y1], [x2, y2]] = fingers.values();
    return { at: [(x1 + x2) / 2, (y1 + y2) / 2], apart: Math.hypot(x2 - x1, y2 - y1) || 1 };
  };
  function stopDrawing(wasPinch) {
    if (!isDrawing) return;
    isDrawing = false;
    up?.(wasPinch);
  }
  if (down) {
    board.addEventListener("pointerdown", (event) => {
      const box = board.getBoundingClientRect();
      const onScrollbar = event.clientX - box.left > board.clientWidth || event.clientY - box.top > board.clientHeight;
      if (event.button !== 0 || onScrollbar) return;
      board.setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, [event.clientX, event.clientY]);
      if (fingers.size > 1) return stopDrawing(true);
      isDrawing = true;
      down(inDrawing([event.clientX, event.clientY]));
    });
    board.addEventListener("pointermove", (event) => {
      if (!fingers.has(event.pointerId)) return;
      const before = fingers.size === 2 && pinch();
      fingers.set(event.pointerId, [event.clientX, event.clientY]);
      if (before) return zoomBy(pinch().apart / before.apart, inDrawing(before.at), pinch().at);
      const merged = event.getCoalescedEvents?.() ?? [];
      for (const each of merged.length ? merged : [event]) if (isDrawing) move(inDrawing([each.clientX, each.clientY]));
    });
    board.addEventListener("lostpointercapture", (event) => {
      fingers.delete(event.pointerId);
      stopDrawing(false);
    });
  }

  return {
    fit,
    scaleToFit,
    zoomTo,
    zoomToFit: () => zoomTo(0),
    // Zoom buttons aim at this point, and it is brought into view unless a finger is drawing:
    // with all of its `area` if that fits, or else with what lies within `reach` of it.
    follow(point, { area, reach = 0 } = {}) {
      focus = point;
      if (isDrawing) return;
      const isAllShown = area && zoom * scaleToFit() < 1.01 * scaleToFit(area);
      const [x, y] = onScreen(isAllShown ? [area.x + area.width / 2, area.y + area.height / 2] : point);
      const [middleX, middleY] = middle();
      const leeway = (size) => Math.min(0.38 * size, size / 2 - reach * zoom * scaleToFit());
      const beyond = (offset, size) => (isAllShown || Math.abs(offset) > leeway(size) ? offset : 0);
      board.scrollBy(beyond(x - middleX, board.clientWidth), beyond(y - middleY, board.clientHeight));
    },
  };
}

// The style sheet cannot know how many lines the header takes.
function endWithTheWindow(viewer) {
  if (viewer.classList.contains("filling")) return;
  viewer.style.setProperty("--above", `${Math.ceil(viewer.getBoundingClientRect().top + scrollY)}px`);
}

export function onResize(element, action, signal, box) {
  const observer = new ResizeObserver(action);
  observer.observe(element, { box });
  signal?.addEventListener("abort", () => observer.disconnect());
}

// An iPhone has no full screen for pages; there the viewer fills the window instead.
function offerFullScreen(viewer, signal) {
  const button = document.getElementById("full-screen");
  if (!button) return;
  function show(isFull) {
    button.setAttribute("aria-pressed", viewer.classList.toggle("filling", isFull));
    endWithTheWindow(viewer);
  }
  show(viewer.classList.contains("filling"));
  button.addEventListener("click", () => {
    const isFull = !viewer.classList.contains("filling");
    show(isFull);
    if (isFull) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  });
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || show(false), { signal });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && show(false), { signal });
}
