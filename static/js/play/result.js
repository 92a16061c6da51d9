// The card that says "Well done".

import { announce } from "../announce.js";
import { throwConfetti } from "./confetti.js";

const byId = (id) => document.getElementById(id);
const card = () => byId("result");

export function showResult(seconds, steps) {
  byId("time").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  byId("steps").textContent = steps;
  card().style.setProperty("--board-top", `${byId("board").offsetTop}px`);
  card().hidden = false;
  announce(card().textContent);
  throwConfetti(byId("viewer"));
}

export function closeResult() {
  if (card().contains(document.activeElement)) byId("board").focus({ preventScroll: true });
  card().hidden = true;
}

export function offerToClose(signal) {
  byId("close-result").addEventListener("click", closeResult);
  document.addEventListener("keydown", ({ key }) => key === "Escape" && closeResult(), { signal });
}
