// Digging a maze by hand.

import { announce } from "../announce.js";
import { ARROWS, clamped, squaresBetween } from "../bitmap.js";
import { makeViewer } from "../viewer.js";
import { publish, waitForScene } from "./actions.js";
import { openFile, showFileProblem } from "./file.js";
import { makePicture } from "./picture.js";
import { offerSolidRock } from "./rock.js";
import { forgetRoute } from "./route.js";
import { readScene, sceneText, useTool } from "./scene.js";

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
    brush();
    draw(scene, cursor);
  },
  move(point) {
    if (!isOnTheScene) return;
    for (cursor of squaresBetween(cursor, inside(point.map(Math.floor)))) brush();
    draw(scene, cursor);
  },
  up(wasPinch) {
    if (wasPinch) return goTo(version); // The first finger of a pinch was not meant to dig.
    if (isOnTheScene) useTool(scene, tool(), square());
    commit();
  },
});

function brush() {
  if (!isBrush()) return;
  const before = scene.pixels[square()];
  useTool(scene, tool(), square());
  if (scene.pixels[square()] !== before) forgetRoute();
}

function goTo(number) {
  version = Math.min(Math.max(number, 0), versions.length - 1);
  scene = readScene(versions[version]);
  cursor = inside(cursor);
  draw(scene, cursor);
  viewer.fit();
  // A button that is really disabled would lose the focus, or swallow the keys.
  byId("undo").setAttribute("aria-disabled", version === 0);
  byId("redo").setAttribute("aria-disabled", version === versions.length - 1);
  showFileProblem(undefined);
  document.querySelector(".problems")?.remove();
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
  const presses = key === " " || key === "enter";
  // A control keeps the keys that work it.
  if (step && event.target.matches("[type=radio]")) return;
  if (presses && event.target.matches("a, button, input, summary")) return;
  if (step) {
    cursor = inside([cursor[0] + step[0], cursor[1] + step[1]]);
    if (isBrush() && !event.shiftKey) useTool(scene, tool(), square());
  } else if (presses) {
    useTool(scene, isBrush() ? (scene.pixels[square()] ? "fill" : "dig") : tool(), square());
  } else if (key === "s" || key === "k") useTool(scene, key === "s" ? "start" : "key", square());
  else return;
  event.preventDefault();
  board.focus({ preventScroll: true });
  commit();
  viewer.follow(cursor.map((value) => value + 0.5));
  announce(`${cursor[0] + 1}, ${cursor[1] + 1}: ${scene.pixels[square()] ? dataset.floor : dataset.rock}`);
});

// After a click on a tool or on Undo, the arrows and Space dig instead of working that control.
byId("toolbar").addEventListener("click", ({ detail }) => detail && board.focus({ preventScroll: true }));
byId("undo").addEventListener("click", () => goTo(version - 1));
byId("redo").addEventListener("click", () => goTo(version + 1));
byId("file").addEventListener("change", ({ target }) => target.files[0] && waitForScene(openFile(target, commit)));
offerSolidRock(byId("fresh"), waitForScene, commit);
