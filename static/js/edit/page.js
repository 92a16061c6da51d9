// Digging a maze by hand.

import { announce } from "../announce.js";
import { ARROWS, clamped, squaresBetween } from "../bitmap.js";
import { copyWithButton } from "../copy.js";
import { makeViewer } from "../viewer.js";
import { makePicture } from "./picture.js";
import { readScene, sceneText, useTool } from "./scene.js";
import { openFile, publish } from "./server.js";

const byId = (id) => document.getElementById(id);
const { dataset } = byId("editor");
const board = byId("board");
const draw = makePicture(board);
const versions = [dataset.scene];
let version = 0;
let scene = readScene(dataset.scene);
let cursor = [scene.start % scene.width, Math.floor(scene.start / scene.width)];

const tool = () => byId("tools").querySelector(":checked").value;
const isBrush = () => tool() === "dig" || tool() === "fill";
const square = () => cursor[1] * scene.width + cursor[0];
const inside = (at) => clamped(at, scene);

draw(scene, cursor);
let isOnTheScene = false;
const viewer = makeViewer(board, {
  down(point) {
    const at = point.map(Math.floor);
    isOnTheScene = String(at) === String(inside(at));
    if (!isOnTheScene) return;
    cursor = at;
    if (isBrush()) useTool(scene, tool(), square());
    draw(scene, cursor);
  },
  move(point) {
    if (!isOnTheScene) return;
    for (cursor of squaresBetween(cursor, inside(point.map(Math.floor)))) if (isBrush()) useTool(scene, tool(), square());
    draw(scene, cursor);
  },
  up(wasPinch) {
    if (wasPinch) return goTo(version); // The first finger of a pinch was not meant to dig.
    if (isOnTheScene) useTool(scene, tool(), square());
    commit();
  },
});

function goTo(number) {
  version = Math.min(Math.max(number, 0), versions.length - 1);
  scene = readScene(versions[version]);
  cursor = inside(cursor);
  draw(scene, cursor);
  viewer.fit();
  byId("undo").disabled = version === 0;
  byId("redo").disabled = version === versions.length - 1;
  publish(versions[version]);
}

// A stroke or a key press is one step to undo.
function commit(text = sceneText(scene)) {
  if (text === versions[version]) return draw(scene, cursor);
  versions.splice(version + 1, Infinity, text);
  goTo(version + 1);
}

document.addEventListener("keydown", (event) => {
  const [key, step] = [event.key.toLowerCase(), ARROWS[event.key]];
  if (event.target.matches("input[type=text]") || event.altKey) return;
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    return goTo(version + (key === "y" || event.shiftKey ? 1 : -1));
  }
  if (event.target !== board && (!step || event.target.matches("input"))) return;
  if (step) {
    cursor = inside([cursor[0] + step[0], cursor[1] + step[1]]);
    if (isBrush() && !event.shiftKey) useTool(scene, tool(), square());
  } else if (key === " " || key === "enter") {
    useTool(scene, isBrush() ? (scene.pixels[square()] ? "fill" : "dig") : tool(), square());
  } else if (key === "s" || key === "k") useTool(scene, key === "s" ? "start" : "key", square());
  else return;
  event.preventDefault();
  board.focus({ preventScroll: true });
  commit();
  viewer.follow(cursor.map((value) => value + 0.5));
  announce(`${cursor[0] + 1}, ${cursor[1] + 1}: ${scene.pixels[square()] ? dataset.floor : dataset.rock}`);
});

// After a tool is clicked, the arrows dig with it instead of choosing the next tool.
byId("tools").addEventListener("click", ({ detail }) => detail && board.focus({ preventScroll: true }));
byId("undo").addEventListener("click", () => goTo(version - 1));
byId("redo").addEventListener("click", () => goTo(version + 1));
byId("copy").addEventListener("click", () => copyWithButton(byId("copy"), location.href));
byId("file").addEventListener("change", async ({ target }) => {
  if (!target.files[0]) return;
  const { scene: opened, problem } = await openFile(byId("open"), target.files[0]);
  byId("file-error").textContent = problem ?? "";
  target.value = "";
  if (opened) commit(opened);
});
