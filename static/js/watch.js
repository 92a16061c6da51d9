// Replays the steps that the server sent. It knows nothing of how mazes are made or solved.

import { announce } from "./announce.js";
import { svgElement } from "./svg.js";
import { makeViewer } from "./viewer.js";

const byId = (id) => document.getElementById(id);
const replay = JSON.parse(byId("data").textContent);
const svg = byId("board").querySelector("svg");
const isCarving = Boolean(replay.openings);
makeViewer(byId("board"));

const shapes = (replay.openings ?? replay.cells).map((d) => svgElement("path", { d }));
const layer = isCarving
  ? svgElement("g", {
      class: replay.width ? "carving" : "carving squares",
      "stroke-width": replay.width || 0.1,
      "stroke-linecap": replay.cap,
    })
  : svgElement("g", { class: "solving" });
if (isCarving) layer.append(svgElement("path", { class: "ground", d: replay.ground }));
shapes.forEach((shape) => layer.append(shape));
const colours = svgElement("g", { class: "distances" });
const found = svgElement("path", { class: "found", d: replay.route ?? "", "stroke-width": replay.routeWidth ?? 0 });
const walls = svg.querySelector(".walls");
walls.before(colours, layer);
walls.after(found);
if (isCarving) walls.after(layer);

let position = 0;
let newest = null;
let frame = null;

function advance(count) {
  for (const [number, mark, visited] of replay.steps.slice(position, position + count)) {
    newest?.classList.remove("newest");
    newest = shapes[number];
    newest.dataset.mark = mark;
    newest.classList.add("newest");
    byId("visited").textContent = visited;
  }
  position = Math.min(position + count, replay.steps.length);
  const isOver = position === replay.steps.length;
  byId("outcome").hidden = !isOver;
  found.style.display = isOver ? "" : "none";
  layer.style.display = isCarving && (isOver || (byId("colours").checked && !position)) ? "none" : "";
  if (!isOver || !count) return;
  pause();
  announce(byId("outcome").parentElement.textContent);
}

function rewind() {
  shapes.forEach((shape) => delete shape.dataset.mark);
  replay.marked.forEach((number) => (shapes[number].dataset.mark = 1));
  newest?.classList.remove("newest");
  byId("visited").textContent = position = 0;
  advance(0);
}

function play() {
  if (position === replay.steps.length) rewind();
  byId("play").textContent = byId("play").dataset.pause;
  let [before, owed] = [performance.now(), 1];
  frame = requestAnimationFrame(function tick(now) {
    frame = requestAnimationFrame(tick);
    // From 2 steps a second to 2,048. Time spent in a hidden tab does not count.
    owed += (Math.min(Math.max(now - before, 0), 100) / 1000) * 2 ** (1 + Number(byId("speed").value));
    before = now;
    advance(Math.floor(owed));
    owed %= 1;
  });
}

function pause() {
  cancelAnimationFrame(frame);
  frame = null;
  byId("play").textContent = byId("play").dataset.play;
}

// From light to dark as well as through the hues, so that it reads without colour vision too.
function colourByDistance() {
  const farthest = replay.distances.reduce((most, each) => Math.max(most, each), 1);
  replay.distances.forEach((distance, cell) => {
    const share = distance / farthest;
    const fill = `hsl(${55 + 215 * share} 75% ${88 - 28 * share}%)`;
    if (distance >= 0) colours.append(svgElement("path", { d: replay.cells[cell], fill, stroke: fill, "stroke-width": 0.1 }));
  });
}

byId("play").addEventListener("click", () => (frame === null ? play() : pause()));
byId("step").addEventListener("click", () => {
  pause();
  advance(1);
});
byId("again").addEventListener("click", () => {
  pause();
  rewind();
});
byId("colours").addEventListener("change", ({ target }) => {
  colours.replaceChildren();
  layer.classList.toggle("over-colours", target.checked);
  byId("legend").hidden = !target.checked;
  if (target.checked) colourByDistance();
  advance(0);
});
rewind();
