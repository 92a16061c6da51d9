// A kind word for a step that the lesson does not allow.

import { announce } from "../announce.js";
import { setAttributes, svgElement } from "../svg.js";

// Returns the function that brings the page in line with the trail.
export function lessonFeedback(svg, { centres, corridor }, trail) {
  const word = document.getElementById("kind-word");
  const mark = svgElement("circle", { class: "wrong-step" });
  svg.querySelector(".trail").before(mark);
  let shown;

  return () => {
    const cell = trail.refused;
    if (cell === shown) return;
    shown = cell;
    word.classList.toggle("said", cell !== undefined);
    if (cell === undefined) return mark.removeAttribute("r");
    setAttributes(mark, { cx: centres[cell][0], cy: centres[cell][1], r: 0.45 * corridor });
    announce(word.textContent);
  };
}
