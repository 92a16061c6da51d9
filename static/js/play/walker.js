// The start's picture, walking at the head of the trail.

import { svgElement } from "../svg.js";

// In corridors. It may hide a little of the walls, but never of the next cell's middle.
const SIZE = 0.95;

// Returns the function that moves it, out of the way of a label; null for a maze without a theme.
export function makeWalker(svg, { corridor, lesson }) {
  const picture = svg.querySelector(".start-picture");
  if (!picture) return null;
  const walker = svgElement("g", { class: "walker" });
  const figure = svgElement("g");
  figure.append(...[...picture.children].map((shape) => shape.cloneNode()));
  walker.append(svgElement("circle", { r: 0.62 * SIZE * corridor, "stroke-width": 0.06 * corridor }), figure);
  svg.append(walker);
  const { width, height } = picture.getBBox();
  const scale = (SIZE * corridor) / Math.max(width, height);
  figure.setAttribute("transform", `scale(${scale})`);

  return ([x, y], cell, hasLeft) => {
    const aside = lesson?.labels[cell] ? ` translate(${0.42 * corridor} ${-0.5 * corridor}) scale(0.45)` : "";
    walker.setAttribute("transform", `translate(${x} ${y})${aside}`);
    picture.classList.toggle("left-behind", hasLeft);
  };
}
