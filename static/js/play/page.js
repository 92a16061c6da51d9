// Solving a maze on screen.

import { announce } from "../announce.js";
import { setAttributes, svgElement } from "../svg.js";
import { makeViewer } from "../viewer.js";
import { cellFollower } from "./close-up.js";
import { cellForKey, passagesByDirection } from "./keyboard.js";
import { lessonFeedback } from "./lesson.js";
import { pointerControl } from "./pointer.js";
import { closeResult, offerToClose, showResult } from "./result.js";
import { playRounds } from "./rounds.js";
import { Trail } from "./trail.js";
import { makeWalker } from "./walker.js";

const byId = (id) => document.getElementById(id);

playRounds((signal) => {
  const maze = JSON.parse(byId("data").textContent);
  const board = byId("board");
  const svg = board.querySelector("svg");
  const trail = new Trail(maze);
  const hintSteps = maze.lesson ? 2 : 5;
  let startedAt = null;
  let shownHead;

  const line = svgElement("path", { class: "trail", "stroke-width": maze.trailWidth });
  const hint = svgElement("path", { class: "hint-trail", "stroke-width": maze.lesson ? maze.trailWidth : 0.25 * maze.corridor });
  const head = svgElement("circle", { class: "head", r: (maze.lesson ? 0.45 : 0.26) * maze.corridor, "stroke-width": 0.06 * maze.corridor });
  const rings = [0, 1].map(() => svgElement("circle", { class: "stairs-ring", "stroke-width": 0.15 * maze.corridor }));
  svg.querySelector(".stairs, .arrows, .entrance").before(line, hint);
  const revealed = maze.revealed && svgElement("path", { class: "revealed", ...maze.revealed });
  svg.append(...rings, head);
  const feedback = maze.lesson && lessonFeedback(svg, maze, trail);
  if (feedback) hint.after(head); // Under the labels.
  const walkTo = makeWalker(svg, maze);

  const pointer = pointerControl(trail, maze, svg);
  const whileUnsolved = (action) => (input) => {
    if (svg.hasAttribute("data-solved")) return;
    action(input);
    show();
  };
  const viewer = makeViewer(board, {
    signal,
    down(point) {
      closeResult();
      whileUnsolved(pointer.down)(point);
    },
    move: whileUnsolved(pointer.move),
    up(wasPinch) {
      whileUnsolved(pointer.up)(wasPinch);
      if (!wasPinch) follow(trail.head);
    },
  });
  const { follow, closeUp } = cellFollower(viewer, board, maze, signal);
  const moveTo = whileUnsolved((cell) => trail.moveTo(cell));
  const runThrough = whileUnsolved((cell) => trail.runThrough(cell));
  const focusBoard = () => board.focus({ preventScroll: true });

  function show() {
    if (trail.head !== shownHead) draw();
    if (pointer.mayBeAPinch) return;
    feedback?.();
    if (trail.cells.length > 1) startedAt ??= performance.now();
    if (trail.head !== maze.exit) return;
    svg.setAttribute("data-solved", "");
    if (revealed) svg.querySelector(".cube-sides, .walls").before(revealed);
    if (revealed || maze.lesson) viewer.zoomToFit();
    showResult(Math.round((performance.now() - startedAt) / 1000), trail.entered.size);
  }

  function draw() {
    shownHead = trail.head;
    trail.countSteps();
    const at = (cell) => ({ cx: maze.centres[cell][0], cy: maze.centres[cell][1] });
    line.setAttribute("d", trail.pathData());
    hint.removeAttribute("d");
    // At the start the green dot itself is the place to begin.
    setAttributes(head, { ...at(trail.head), opacity: Number(trail.cells.length > 1 && (!walkTo || Boolean(maze.lesson))) });
    walkTo?.(maze.centres[trail.head], trail.head, trail.cells.length > 1);
    // Both ends of the stairs, since a phone may show only one.
    [trail.head, trail.stairs].forEach((cell, end) => {
      setAttributes(rings[end], trail.stairs === undefined ? { r: 0 } : { ...at(cell), r: 0.6 * maze.corridor });
    });
    byId("stairs")?.toggleAttribute("disabled", trail.stairs === undefined);
    follow(trail.head);
  }

  function sayWaysOn() {
    const names = board.dataset.directions.split("|");
    const label = (cell) => maze.lesson?.labels[cell] ?? "";
    const ways = [...passagesByDirection(trail)].sort().map(([way, cell]) => `${names[way]} ${label(cell)}`.trim());
    if (trail.stairs !== undefined) ways.push(board.dataset.stairs);
    const here = trail.refused === undefined ? label(trail.head) && `${label(trail.head)}.` : byId("kind-word").textContent;
    if (trail.head !== maze.exit) announce(`${here} ${board.dataset.ways} ${ways.join(", ")}`);
  }

  // The keys work wherever the focus is, but a button or a link keeps Enter and Space.
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (["Enter", " "].includes(event.key) && event.target.closest("a, button, summary")) return;
    const cell = cellForKey(trail, event);
    if (cell === undefined) return;
    event.preventDefault();
    focusBoard();
    if (event.shiftKey && event.repeat) return; // It would run past the fork.
    if (cell !== null) (event.shiftKey ? runThrough : moveTo)(cell);
    sayWaysOn();
  }, { signal });

  if (maze.lesson) board.addEventListener("keyup", ({ key }) => key === "Tab" && sayWaysOn());

  // After a button, Enter belongs to the maze again. Only zoom is pressed by keyboard several times running.
  document.querySelector(".tools").addEventListener("click", ({ target, detail }) => {
    if (target.closest("button") && (detail > 0 || !target.closest(".end"))) focusBoard();
  });

  byId("hint")?.addEventListener("click", ({ target }) => {
    trail.refused = undefined;
    feedback?.();
    const cells = [trail.head];
    while (cells.length <= hintSteps && cells.at(-1) !== maze.exit) {
      const here = cells.at(-1);
      cells.push([...trail.ways[here].keys()].find((cell) => maze.toExit[cell] < maze.toExit[here]));
    }
    hint.setAttribute("d", trail.pathData(cells));
    const labels = cells.slice(1).map((cell) => maze.lesson?.labels[cell]).filter(Boolean);
    announce(`${trail.cells.includes(cells[1]) ? target.dataset.back : target.dataset.said} ${labels.join(", ")}`);
  });

  byId("stairs")?.addEventListener("click", () => moveTo(trail.stairs));

  byId("again").addEventListener("click", () => {
    const wasSolved = svg.hasAttribute("data-solved");
    svg.removeAttribute("data-solved");
    revealed?.remove();
    closeResult();
    startedAt = null;
    trail.restart();
    if (maze.lesson && wasSolved) closeUp();
    draw();
    feedback?.();
  });

  offerToClose(signal);
  show();
});
