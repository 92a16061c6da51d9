// Paints the steps that the server sent onto the drawing. It knows nothing of how mazes are made or solved.

import { svgElement } from "../svg.js";

export function makePicture(svg, replay) {
  const isCarving = Boolean(replay.openings);
  const shapes = (replay.openings ?? replay.cells).map((d) => svgElement("path", { d }));
  const layer = isCarving
    ? svgElement("g", {
        class: replay.width ? "carving" : "carving squares",
        "stroke-width": replay.width || 0.1,
        "stroke-linecap": replay.cap,
      })
    : svgElement("g", { class: "solving" });
  if (isCarving) layer.append(svgElement("path", { class: "ground", d: replay.ground }));
  shapes.forEach((shape) => layer.append(shape));
  const colours = svgElement("g", { class: "distances" });
  const found = svgElement("path", { class: "found", d: replay.route ?? "", "stroke-width": replay.routeWidth ?? 0 });
  // On a weave, colour stays on the roads, and a bridge's colour out of the tunnel beneath it.
  const tints = svgElement("g");
  const roads = [...svg.querySelectorAll(".roads")].map((road) => svgElement("path", { d: road.getAttribute("d") }));
  if (roads.length) {
    tints.appendChild(svgElement("clipPath", { id: "roads" })).append(...roads);
    tints.setAttribute("clip-path", "url(#roads)");
  }
  tints.append(colours, layer);
  svg.querySelector(".tunnels, .walls").before(tints);
  svg.querySelector(".walls").after(isCarving ? layer : found);
  let newest = null;

  return {
    mark(number, mark) {
      newest?.classList.remove("newest");
      newest = shapes[number];
      newest.dataset.mark = mark;
      newest.classList.add("newest");
    },
    rewind() {
      shapes.forEach((shape) => delete shape.dataset.mark);
      replay.marked.forEach((number) => (shapes[number].dataset.mark = 1));
      newest?.classList.remove("newest");
    },
    showStage({ hasBegun, isOver }) {
      const hidesTheMaze = isCarving && (isOver || (colours.hasChildNodes() && !hasBegun));
      found.style.display = isOver ? "" : "none";
      layer.style.display = hidesTheMaze ? "none" : "";
    },
    showDistances(isWanted) {
      colours.replaceChildren();
      if (isWanted) distanceShapes(replay).forEach((shape) => colours.append(shape));
    },
    remove: () => [tints, layer, found].forEach((each) => each.remove()),
  };
}

// From light to dark as well as through the hues, so that it reads without colour vision too.
function distanceShapes({ distances, cells }) {
  const farthest = distances.reduce((most, each) => Math.max(most, each), 1);
  return distances.flatMap((distance, cell) => {
    const share = distance / farthest;
    const fill = `hsl(${55 + 215 * share} 75% ${88 - 28 * share}%)`;
    return distance < 0 ? [] : svgElement("path", { d: cells[cell], fill, stroke: fill, "stroke-width": 0.1 });
  });
}
