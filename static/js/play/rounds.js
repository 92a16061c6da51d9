// One maze after another. In full screen, Next maze swaps the page's contents instead of leaving it.

import { announce } from "../announce.js";
import { inPlace } from "../in-place.js";

const byId = (id) => document.getElementById(id);

// `start` sets up the maze on the page. Its signal ends whatever it listens to outside that maze's own parts.
export function playRounds(start) {
  const viewer = byId("viewer");
  let round = new AbortController();
  start(round.signal);

  const follow = inPlace((page) => {
    const isFilling = viewer.classList.contains("filling");
    const next = page.getElementById("viewer");
    round.abort();
    round = new AbortController();
    viewer.className = next.className;
    viewer.classList.toggle("filling", isFilling);
    viewer.replaceChildren(...next.childNodes);
    for (const part of page.querySelectorAll("[data-per-maze]")) byId(part.id).replaceWith(part);
    start(round.signal);
    (viewer.querySelector(".now h2") ?? byId("board")).focus({ preventScroll: true });
    announce(viewer.querySelector("h1").textContent);
  });
  viewer.addEventListener("click", (event) => {
    const link = event.target.closest("a.next-maze");
    if (link && viewer.classList.contains("filling")) follow(event, link);
  });
}
