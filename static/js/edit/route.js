// Says whether the key can be reached, which only the server knows. `data-route` is found, none or unknown.

import { showFileProblem } from "./file.js";
import { withScene } from "./scene.js";

const DIGGING_PAUSE = 80;
// An answer that comes sooner takes the old one's place without a flicker.
const PATIENCE = 300;
// A server can come back without the browser ever having been offline.
const RETRY_PAUSE = 3000;

const editor = document.getElementById("editor");
const message = document.getElementById("reach");
const aboutWalls = document.getElementById("walls");
let text = editor.dataset.scene;
let pause, patience, request, answer;

export const route = () => message.dataset.route;

export function forgetRoute() {
  clearTimeout(pause);
  request?.abort();
  answer = undefined;
  message.dataset.route = "unknown";
  patience ??= setTimeout(sayChecking, PATIENCE);
}

function sayChecking() {
  // With a line less, the board would move under the finger.
  message.style.minHeight = `${message.offsetHeight}px`;
  message.textContent = message.dataset.checking;
}

export function checkRoute(scene) {
  text = scene;
  forgetRoute();
  pause = setTimeout(routeSettled, DIGGING_PAUSE);
}

// Resolves once the server has answered for the latest scene, or has failed to.
export async function routeSettled() {
  if (route() !== "unknown") return;
  clearTimeout(pause);
  const wasOvertaken = await (answer ??= ask());
  if (wasOvertaken) await routeSettled();
}

async function ask() {
  const { signal } = (request = new AbortController());
  const { found, status, links, walls = "", thick = false } = await fetch(withScene(message.dataset.address, text), { signal })
    .then((response) => response.json())
    .catch(() => ({}));
  if (signal.aborted) return true;
  clearTimeout(patience);
  patience = answer = undefined;
  message.style.minHeight = "";
  if (status) message.dataset.route = found ? "found" : "none";
  const words = status ?? editor.dataset.offline;
  if (message.textContent !== words) message.textContent = words;
  if (!status) {
    pause = setTimeout(routeSettled, RETRY_PAUSE);
    return false;
  }
  if (aboutWalls.textContent !== walls) aboutWalls.textContent = walls;
  aboutWalls.classList.toggle("thick", thick);
  for (const [name, address] of Object.entries(links)) editor.querySelector(`[data-follows=${name}]`).href = address;
  forgetFailures();
  return false;
}

function forgetFailures() {
  const isFailure = (id) => document.getElementById(id).textContent === editor.dataset.offline;
  if (isFailure("refusal")) document.getElementById("refusal").textContent = "";
  if (isFailure("file-error")) showFileProblem(undefined);
}

// Leaving the page cuts a request off, so it is asked again after Back.
for (const name of ["online", "pageshow"]) addEventListener(name, routeSettled);
addEventListener("online", forgetFailures);
