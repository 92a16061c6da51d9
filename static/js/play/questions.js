// Answering a question maze on screen. The page holds a turn for each box of the route.

import { announce } from "../announce.js";
import { makeViewer, onResize } from "../viewer.js";
import { drawnBoxes } from "./boxes.js";
import { closeResult, offerToClose, showResult } from "./result.js";
import { playRounds } from "./rounds.js";

// In pixels. A finger that goes farther is not tapping.
const LONGEST_TAP = 16;
// A drawing that would be narrower fills the width of its board, and follows her up and down.
const NARROWEST_DRAWING = 300;
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

const byId = (id) => document.getElementById(id);

playRounds((signal) => {
  const route = JSON.parse(byId("data").textContent);
  const [board, asking] = [byId("board"), byId("asking")];
  const svg = board.querySelector("svg");
  const drawing = drawnBoxes(svg);
  const turns = [...asking.querySelectorAll(".turn")];
  const last = route.length - 1;
  const helped = new Set();
  let step = 0;
  let startedAt = performance.now();

  const buttons = () => [...turns[step].querySelectorAll("button")];
  const isRight = (button) => Number(button.dataset.box) === route[step + 1];
  const mark = (button, name) => [button, drawing.answers[button.dataset.passage]].forEach((each) => each.classList.add(name));
  const unmark = (...names) => document.querySelectorAll(".answer, .replies button").forEach((each) => each.classList.remove(...names));

  let tap, held;
  const viewer = makeViewer(board, {
    signal,
    down(point) {
      closeResult();
      tap = held = point;
    },
    move([x, y]) {
      const [across, down] = [held[0] - x, held[1] - y].map((length) => length * svg.getScreenCTM().a);
      if (Math.hypot(across, down) > LONGEST_TAP) tap = null;
      if (!tap) board.scrollBy(across, down);
    },
    up(wasPinch) {
      if (tap && !wasPinch && step < last) tapOn(drawing.tappedAt(tap));
    },
  });

  // The box at the end of a path stands for its answer too.
  function tapOn(element) {
    if (!element || element === drawing.frames[route[step]] || element.matches(".taken")) return;
    const button = buttons().find(({ dataset }) => [drawing.answers[dataset.passage], drawing.frames[dataset.box]].includes(element));
    if (button) answer(button);
    else say(byId("too-far"));
  }

  function say(word, about = "") {
    for (const each of asking.querySelectorAll(".kind-word")) each.classList.toggle("said", each === word);
    if (word) announce(`${about} ${word.textContent}`);
  }

  function answer(button) {
    if (!isRight(button)) {
      helped.add(step);
      mark(button, "tried");
      button.setAttribute("aria-describedby", "kind-word");
      return say(byId("kind-word"), `${button.textContent}:`);
    }
    mark(button, "taken");
    step++;
    show();
    focusQuestion();
    if (step < last) return announce(`${button.textContent}: ${asking.dataset.right}`);
    showResult(Math.round((performance.now() - startedAt) / 1000), `${last - helped.size} / ${last}`);
  }

  function show() {
    turns.forEach((turn, index) => turn.classList.toggle("now", index === step));
    unmark("offered", "tried", "hinted");
    for (const button of buttons()) {
      mark(button, "offered");
      button.removeAttribute("aria-describedby");
    }
    for (const square of asking.querySelectorAll("[data-letter]")) {
      square.textContent = Number(square.dataset.step) < step || step === last ? square.dataset.letter : "";
    }
    say(null);
    svg.toggleAttribute("data-solved", step === last);
    drawing.showTrail(route.slice(0, step + 1));
    followHer();
  }

  function followHer() {
    viewer.follow(drawing.centres[route[step]], { reach: drawing.reach });
  }

  function closeUp() {
    const { width } = svg.viewBox.baseVal;
    const isCramped = width * viewer.scaleToFit() < NARROWEST_DRAWING;
    viewer.zoomTo(viewer.scaleToFit(isCramped ? { width, height: 2 * drawing.reach } : undefined));
    followHer();
  }

  // A screen reader reads it, and a key that is held down answers nothing.
  function focusQuestion() {
    turns[step].querySelector("h2").focus({ preventScroll: true });
  }

  asking.addEventListener("click", (event) => {
    // The second half of a double click would land on the next question, or on the link to the next maze.
    if (event.detail > 1) return event.preventDefault();
    const button = event.target.closest(".now button");
    if (!button) return;
    answer(button);
    (asking.querySelector(".said") ?? turns[step]).scrollIntoView({ block: "nearest" });
  });

  // On the board itself, the arrows scroll a drawing that is zoomed in.
  document.addEventListener("keydown", (event) => {
    const [way, all] = [ARROWS[event.key], buttons()];
    const isScrolling = event.target === board && byId("zoom-out").getAttribute("aria-disabled") === "false";
    if (!way || !all.length || isScrolling || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const at = all.indexOf(document.activeElement);
    all.at(at < 0 ? Math.min(way, 0) : (at + way) % all.length).focus();
  }, { signal });

  byId("hint")?.addEventListener("click", ({ target }) => {
    const right = buttons().find(isRight);
    if (!right) return;
    helped.add(step);
    mark(right, "hinted");
    say(null);
    announce(`${target.dataset.said} ${right.textContent}`);
    followHer();
  });

  byId("again").addEventListener("click", () => {
    closeResult();
    helped.clear();
    unmark("taken");
    [step, startedAt] = [0, performance.now()];
    show();
    focusQuestion();
  });

  offerToClose(signal);
  onResize(board, closeUp, signal, "border-box");
  show();
});
