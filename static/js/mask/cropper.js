// Shows a picture with its crop, whose edges move by pointer or keyboard. What the crop leaves out is dimmed.

import { ARROWS } from "../bitmap.js";
import { isSameBox } from "./cropping.js";
import { surface } from "./pixels.js";

const SIDES = ["left", "top", "right", "bottom"];
const KEY_STEPS = 100;
const SMALLEST_TO_SIDE = 20;
// In CSS pixels.
const GRIP = 16;
const LEAST_DRAG = 4;

const area = ([left, top, right, bottom]) => (right - left) * (bottom - top);

export function makeCropper(panel, onChange) {
  const [image, stage] = [panel.querySelector("img"), panel.querySelector(".crop-stage")];
  const handles = [...panel.querySelectorAll("[role=slider]")];
  const [wholeButton, figureButton] = panel.querySelectorAll("button");
  let picture, box, drag, shownWithout;

  const length = (side) => picture.whole[2 + (side % 2)];
  const smallest = (side) => Math.ceil(length(side) / SMALLEST_TO_SIDE);

  function place(fresh) {
    box = fresh;
    box.forEach((value, side) => {
      const percent = (100 * value) / length(side);
      stage.style.setProperty(`--${SIDES[side]}`, `${percent}%`);
      handles[side].setAttribute("aria-valuenow", Math.round(percent));
    });
    wholeButton.setAttribute("aria-disabled", isSameBox(box, picture.whole));
    figureButton.setAttribute("aria-disabled", isSameBox(box, picture.found ?? box));
  }

  function paint() {
    const regions = picture.leftOut(box);
    if (shownWithout?.length === regions.length && regions.every((region, index) => region === shownWithout[index])) return;
    shownWithout = regions;
    const pen = surface(length(0), length(1));
    const colours = pen.createImageData(length(0), length(1));
    picture.channels.forEach(({ pixels }, offset) => pixels.forEach((value, index) => (colours.data[4 * index + offset] = value)));
    for (const { pixels } of regions) pixels.forEach((value, index) => value && (colours.data[4 * index + 3] *= 0.35));
    pen.putImageData(colours, 0, 0);
    image.src = pen.canvas.toDataURL();
  }

  function choose(fresh, how) {
    const before = drag?.before ?? box;
    drag = null;
    place(fresh);
    paint();
    if (!isSameBox(before, box)) onChange(box, how);
  }

  function moved(from, side, value) {
    const [least, most] = side < 2 ? [0, from[side + 2] - smallest(side)] : [from[side - 2] + smallest(side), length(side)];
    return from.with(side, Math.min(Math.max(Math.round(value), least), most));
  }

  function pointAt({ clientX, clientY }) {
    const { left, top, width, height } = image.getBoundingClientRect();
    return [((clientX - left) * length(0)) / width, ((clientY - top) * length(1)) / height];
  }

  const inPicture = (cssPixels) => (cssPixels * length(0)) / image.getBoundingClientRect().width;

  // The edge under a point, or the two of a corner.
  function sidesAt(point) {
    const beyond = (side) => (point[side % 2] - box[side]) * (side < 2 ? -1 : 1);
    if (box.some((_, side) => beyond(side) > inPicture(GRIP))) return [];
    return [0, 1].map((side) => (beyond(side) > beyond(side + 2) ? side : side + 2)).filter((side) => beyond(side) > -inPicture(GRIP));
  }

  function dragged(point) {
    const { before, from, sides } = drag;
    const travel = (side) => Math.abs(point[side % 2] - from[side % 2]);
    const drawn = box.reduce((result, _, side) => moved(result, side, (side < 2 ? Math.min : Math.max)(from[side % 2], point[side % 2])), picture.whole);
    // A swipe to scroll draws a box with no width.
    if (!sides.length) return [0, 1].some((side) => travel(side) < smallest(side)) ? before : drawn;
    // A box round the figure begins at the crop's edge too. It runs along that edge, or leaves little of the crop.
    const resized = sides.reduce((result, side) => moved(result, side, before[side] + point[side % 2] - from[side % 2]), before);
    const isDrawn = sides.length === 1 ? travel(sides[0] + 1) > inPicture(2 * GRIP) && travel(sides[0]) > inPicture(GRIP) : area(drawn) > area(resized);
    return isDrawn ? drawn : resized;
  }

  stage.addEventListener("pointerdown", (event) => {
    if (event.button || !event.isPrimary) return;
    stage.setPointerCapture(event.pointerId);
    drag = { before: box, from: pointAt(event), sides: sidesAt(pointAt(event)) };
  });
  stage.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    const point = pointAt(event);
    if (!drag) return void (stage.dataset.grip = sidesAt(point).map((side) => SIDES[side]).join(" "));
    drag.hasBegun ||= Math.hypot(point[0] - drag.from[0], point[1] - drag.from[1]) >= inPicture(LEAST_DRAG);
    if (drag.hasBegun) place(dragged(point));
  });
  stage.addEventListener("pointercancel", () => drag && choose(drag.before));
  stage.addEventListener("lostpointercapture", () => drag && choose(box));
  handles.forEach((handle, side) => {
    handle.addEventListener("keydown", (event) => {
      const steps = ARROWS[event.key]?.[side % 2] ?? { Home: -KEY_STEPS, End: KEY_STEPS }[event.key];
      if (steps === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      choose(moved(box, side, box[side] + steps * (event.shiftKey ? 10 : 1) * Math.ceil(length(side) / KEY_STEPS)), { byKey: true });
    });
  });
  wholeButton.addEventListener("click", () => choose(picture.whole));
  figureButton.addEventListener("click", () => choose(picture.found));

  return {
    show(fresh, freshBox) {
      if (fresh !== picture) [picture, drag, shownWithout] = [fresh, null, null];
      stage.style.setProperty("--ratio", length(0) / length(1));
      figureButton.hidden = !picture.found;
      if (!drag) place(freshBox);
      paint();
      panel.hidden = false;
    },
    hide() {
      drag = null;
      panel.hidden = true;
    },
  };
}
