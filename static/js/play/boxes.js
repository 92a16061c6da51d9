// A question maze's drawing: where its boxes and answers lie, and the marks on them.

import { svgElement } from "../svg.js";
import { makeWalker } from "./walker.js";

// In pixels: how far a finger may miss.
const REACH = 14;

const originOf = (element) => {
  const matrix = element.transform.baseVal[0]?.matrix;
  return [matrix?.e ?? 0, matrix?.f ?? 0];
};

function distanceTo(element, point) {
  const [box, [left, top]] = [element.getBBox(), originOf(element)];
  const beyond = (at, from, length) => Math.max(from - at, at - from - length, 0);
  return Math.hypot(beyond(point[0] - left, box.x, box.width), beyond(point[1] - top, box.y, box.height));
}

export function drawnBoxes(svg) {
  const [frames, answers] = [".box-frame", ".answer"].map((name) => [...svg.querySelectorAll(name)]);
  const centres = [...svg.querySelectorAll(".box")].map(originOf);
  const paths = svg.querySelector(".paths");
  const trail = svgElement("path", { class: "trail", "stroke-width": paths.getAttribute("stroke-width") });
  paths.after(trail);
  const { width, height } = frames[0].getBBox();
  const walkerSize = 0.36 * Math.min(width, height);
  const walkTo = makeWalker(svg, { corridor: walkerSize });

  return {
    frames,
    answers,
    centres,
    // From a box's middle to just past the answers above and below it.
    reach: 0.75 * Math.min(...centres.map(([, y]) => y - centres[0][1]).filter((down) => down > height / 2)),
    // The box or answer that a tap at this point means, if any.
    tappedAt(point) {
      const near = [...answers, ...frames].map((element) => ({ element, off: distanceTo(element, point) }));
      const [{ element, off }] = near.sort((one, other) => one.off - other.off);
      return off * svg.getScreenCTM().a <= REACH ? element : undefined;
    },
    // She stands in the last of these boxes.
    showTrail(boxes) {
      const here = boxes.at(-1);
      trail.setAttribute("d", `M${boxes.map((box) => centres[box].join(" ")).join("L")}`);
      frames.forEach((frame, box) => {
        frame.classList.toggle("passed", boxes.includes(box));
        frame.classList.toggle("here", box === here);
      });
      // On the box's corner, clear of its question and of the answers on slanting paths.
      walkTo?.([centres[here][0] + width / 2 - 0.2 * walkerSize, centres[here][1] - height / 2], here, true);
    },
  };
}
