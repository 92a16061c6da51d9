// Watching a maze being solved or made.

import { announce } from "../announce.js";
import { keep, recall } from "../tab-memory.js";
import { makeViewer } from "../viewer.js";
import { makePicture } from "./picture.js";
import { followTabs } from "./tabs.js";

const byId = (id) => document.getElementById(id);
let replay, picture;
let position = 0;
let frame = null;

function load() {
  pause();
  picture?.remove();
  replay = JSON.parse(byId("data").textContent);
  picture = makePicture(byId("board").querySelector("svg"), replay);
  rewind();
  showColours();
}

function advance(count) {
  for (const [number, mark] of replay.steps.slice(position, position + count)) picture.mark(number, mark);
  position = Math.min(position + count, replay.steps.length);
  const isOver = position === replay.steps.length;
  byId("visited").textContent = position ? replay.steps[position - 1][2] : 0;
  byId("outcome").hidden = !isOver;
  picture.showStage({ hasBegun: position > 0, isOver });
  if (!isOver || !count) return;
  pause();
  announce(byId("progress").textContent);
}

function rewind() {
  picture.rewind();
  position = 0;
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

function showColours() {
  picture.showDistances(byId("viewer").classList.toggle("coloured", byId("colours").checked));
  advance(0);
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
byId("colours").addEventListener("change", showColours);
byId("speed").value = recall("speed") ?? byId("speed").value;
byId("speed").addEventListener("input", ({ target }) => keep("speed", target.value));
makeViewer(byId("board"));
followTabs(document.querySelector(".tabs"), load);
load();
