// A canvas on which a mask's cells are painted by pointer or keyboard.

import { announce } from "../announce.js";
import { ARROWS, blank, clamped, squaresBetween } from "../bitmap.js";

const PIXELS_ACROSS = 600;

export function makePainter(canvas, words, onChange) {
  let bitmap = blank(20, 20);
  let cursor = [0, 0];
  let brush = null;

  const clamp = (square) => clamped(square, bitmap);
  const indexOf = ([x, y]) => y * bitmap.width + x;

  function draw() {
    const side = Math.floor(PIXELS_ACROSS / Math.max(bitmap.width, bitmap.height));
    Object.assign(canvas, { width: side * bitmap.width, height: side * bitmap.height });
    const pen = canvas.getContext("2d");
    bitmap.pixels.forEach((pixel, index) => {
      pen.fillStyle = pixel ? "#176650" : "#ebe8df";
      pen.fillRect((index % bitmap.width) * side, Math.floor(index / bitmap.width) * side, side - 1, side - 1);
    });
    if (!canvas.matches(":focus-visible")) return;
    Object.assign(pen, { strokeStyle: "#e0261c", lineWidth: 3 }).strokeRect(cursor[0] * side, cursor[1] * side, side, side);
  }

  function squareUnder({ clientX, clientY }) {
    const box = canvas.getBoundingClientRect();
    const side = Math.min(box.width / bitmap.width, box.height / bitmap.height);
    const x = (clientX - box.left - box.width / 2) / side + bitmap.width / 2;
    const y = (clientY - box.top - box.height / 2) / side + bitmap.height / 2;
    return clamp([Math.floor(x), Math.floor(y)]);
  }

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    cursor = squareUnder(event);
    brush = bitmap.pixels[indexOf(cursor)] ^= 1;
    draw();
  });
  canvas.addEventListener("pointermove", (event) => {
    if (brush === null) return;
    for (cursor of squaresBetween(cursor, squareUnder(event))) bitmap.pixels[indexOf(cursor)] = brush;
    draw();
  });
  canvas.addEventListener("lostpointercapture", () => {
    brush = null;
    onChange(bitmap);
  });
  canvas.addEventListener("keydown", (event) => {
    const step = ARROWS[event.key];
    if (!step && event.key !== " ") return;
    event.preventDefault();
    if (step) cursor = clamp([cursor[0] + step[0], cursor[1] + step[1]]);
    else {
      bitmap.pixels[indexOf(cursor)] ^= 1;
      onChange(bitmap);
    }
    announce(`${cursor[0] + 1}, ${cursor[1] + 1}: ${bitmap.pixels[indexOf(cursor)] ? words.painted : words.blank}`);
    draw();
  });
  for (const name of ["focus", "blur"]) canvas.addEventListener(name, draw);

  return {
    get bitmap() {
      return bitmap;
    },
    show(fresh) {
      bitmap = fresh;
      cursor = clamp(cursor);
      draw();
    },
  };
}
