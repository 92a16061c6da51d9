// Draws a scene, one unit to a square.

import { setAttributes, svgElement } from "../svg.js";

const KEY = "M-.02 0a.17 .17 0 1 0 0 .01M0 0H.4M.36 0v.18M.2 0v.13";

export function makePicture(board) {
  const svg = svgElement("svg", { class: "scene", "aria-hidden": "true", viewBox: "0 0 1 1" });
  const rock = svgElement("rect", { class: "rock" });
  const [floor, mesh, posts] = ["floor", "mesh", "posts"].map((name) => svgElement("path", { class: name }));
  const start = svgElement("circle", { class: "start", r: 0.33 });
  const key = svgElement("path", { class: "key", d: KEY });
  const cursor = svgElement("rect", { class: "cursor", width: 1, height: 1 });
  svg.append(rock, floor, mesh, posts, start, key, cursor);
  board.append(svg);

  return (scene, [x, y]) => {
    const { width, height } = scene;
    const centre = (square) => `translate(${(square % width) + 0.5} ${Math.floor(square / width) + 0.5})`;
    const lines = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join("");
    const runs = (row) => [...scene.pixels.subarray(row * width, (row + 1) * width).join("").matchAll(/1+/g)];
    svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    setAttributes(rock, { width, height });
    floor.setAttribute("d", lines(height, (row) => runs(row).map((run) => `M${run.index} ${row}h${run[0].length}v1H${run.index}z`).join("")));
    mesh.setAttribute("d", lines(width, (at) => `M${at} 0V${height}`) + lines(height, (at) => `M0 ${at}H${width}`));
    const dotted = (row) => lines(Math.ceil(width / 2), (at) => `M${2 * at + 0.5} ${2 * row + 0.5}h.01`);
    posts.setAttribute("d", scene.rest.length ? lines(Math.ceil(height / 2), dotted) : "");
    start.setAttribute("transform", centre(scene.start));
    key.setAttribute("transform", centre(scene.key));
    setAttributes(cursor, { x, y });
  };
}
