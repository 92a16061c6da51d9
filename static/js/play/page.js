// Solving a maze on screen.

import { announce } from "../announce.js";
import { setAttributes, svgElement } from "../svg.js";
import { makeViewer } from "../viewer.js";
import { throwConfetti } from "./confetti.js";
import { cellForKey, passagesByDirection } from "./keyboard.js";
import { pointerControl } from "./pointer.js";
import { Trail } from "./trail.js";

const HINT_STEPS = 5;

const byId = (id) => document.getElementById(id);
const maze = JSON.parse(byId("data").textContent);
const board = byId("board");
const svg = board.querySelector("svg");
const trail = new Trail(maze);
let startedAt = null;
let shownHead;
// Wrong turns count as steps too, but a finger that wavers between two cells counts each once.
const walked = new Set();

const line = svgElement("path", { class: "trail", "stroke-width": 0.4 * maze.corridor });
const hint = svgElement("path", { class: "hint-trail", "stroke-width": 0.25 * maze.corridor });
const head = svgElement("circle", { class: "head", r: 0.26 * maze.corridor, "stroke-width": 0.06 * maze.corridor });
const ring = svgElement("circle", { class: "stairs-ring", "stroke-width": 0.15 * maze.corridor });
svg.querySelector(".stairs, .arrows, .entrance").before(line, hint);
svg.append(ring, head);

const pointer = pointerControl(trail, maze);
const whileUnsolved = (action) => (input) => {
  if (svg.hasAttribute("data-solved")) return;
  action(input);
  show();
};
const viewer = makeViewer(board, {
  down: whileUnsolved(pointer.down),
  move: whileUnsolved(pointer.move),
  up: () => viewer.follow(maze.centres[trail.head]),
});
const moveTo = whileUnsolved((cell) => trail.moveTo(cell));

function show() {
  if (trail.head === shownHead) return;
  shownHead = trail.head;
  trail.cells.forEach((cell) => walked.add(cell));
  if (trail.cells.length > 1) startedAt ??= performance.now();
  const at = (cell) => ({ cx: maze.centres[cell][0], cy: maze.centres[cell][1] });
  line.setAttribute("d", trail.pathData());
  hint.removeAttribute("d");
  // At the start the green dot itself is the place to begin.
  setAttributes(head, { ...at(trail.head), opacity: Number(trail.cells.length > 1) });
  setAttributes(ring, trail.stairs === undefined ? { r: 0 } : { ...at(trail.stairs), r: 0.6 * maze.corridor });
  byId("stairs")?.toggleAttribute("disabled", trail.stairs === undefined);
  viewer.follow(maze.centres[trail.head]);
  if (trail.head === maze.exit) celebrate();
}

function celebrate() {
  const seconds = Math.round((performance.now() - startedAt) / 1000);
  byId("time").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  byId("steps").textContent = walked.size;
  byId("result").hidden = false;
  svg.setAttribute("data-solved", "");
  announce(byId("result").textContent);
  throwConfetti(byId("viewer"));
}

function sayWaysOn() {
  const names = board.dataset.directions.split("|");
  const ways = [...passagesByDirection(trail).keys()].sort().map((direction) => names[direction]);
  if (trail.stairs !== undefined) ways.push(board.dataset.stairs);
  if (trail.head !== maze.exit) announce(`${board.dataset.ways} ${ways.join(", ")}`);
}

// Arrow keys work straight away; letters and Enter only on the board, where they mean nothing else.
document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target !== board && !event.key.startsWith("Arrow")) return;
  const cell = cellForKey(trail, event);
  if (cell === undefined) return;
  event.preventDefault();
  board.focus({ preventScroll: true });
  if (cell !== null) moveTo(cell);
  sayWaysOn();
});

byId("hint")?.addEventListener("click", ({ target }) => {
  const cells = [trail.head];
  while (cells.length <= HINT_STEPS && cells.at(-1) !== maze.exit) {
    const here = cells.at(-1);
    cells.push([...trail.ways[here].keys()].find((cell) => maze.toExit[cell] < maze.toExit[here]));
  }
  hint.setAttribute("d", trail.pathData(cells));
  announce(trail.cells.includes(cells[1]) ? target.dataset.back : target.dataset.said);
});

byId("stairs")?.addEventListener("click", () => {
  moveTo(trail.stairs);
  board.focus({ preventScroll: true });
});

byId("again").addEventListener("click", () => {
  svg.removeAttribute("data-solved");
  byId("result").hidden = true;
  startedAt = null;
  walked.clear();
  moveTo(maze.entrance);
});

show();
