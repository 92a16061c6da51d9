// Fills what an outline encloses, in a channel of 0 and 255. This repeats the command's mask_filling.py.

import { blank } from "../bitmap.js";

const SIDE_TO_REACH = 100;
const LARGEST_TO_SPECK = 25;

export function filled(shape) {
  const reach = Math.floor(Math.max(shape.width, shape.height) / SIDE_TO_REACH);
  const thick = grown(withMargin(shape, reach + 1), reach);
  const [outside] = parts(thick, 0);
  const ground = withMargin(grown(only(outside, thick), reach), -reach - 1);
  const inside = parts(withMargin({ ...ground, pixels: ground.pixels.map((value) => 255 - value) }, 1), 255);
  const largest = inside.reduce((most, part) => Math.max(most, part.length), 0);
  const kept = inside.filter((part) => LARGEST_TO_SPECK * part.length >= largest).flat();
  return withMargin(only(kept, { width: shape.width + 2, height: shape.height + 2 }), -1);
}

// A negative margin is cut off.
export function withMargin({ width, height, pixels }, margin) {
  const result = blank(width + 2 * margin, height + 2 * margin);
  const cut = Math.max(-margin, 0);
  for (let y = cut; y < height - cut; y++) {
    result.pixels.set(pixels.subarray(y * width + cut, (y + 1) * width - cut), (y + margin) * result.width + margin + cut);
  }
  return result;
}

export function grown({ width, height, pixels }, reach) {
  const [across, down] = [blank(width, height), blank(width, height)];
  pixels.forEach((value, index) => {
    const x = index % width;
    if (value) across.pixels.fill(255, index - Math.min(reach, x), index + Math.min(reach + 1, width - x));
  });
  across.pixels.forEach((value, index) => {
    for (let step = -reach; value && step <= reach; step++) down.pixels[index + step * width] = 255;
  });
  return down;
}

export function only(indices, { width, height }) {
  const result = blank(width, height);
  for (const index of indices) result.pixels[index] = 255;
  return result;
}

// The groups of touching pixels with this value. A row's end touches the next row's start, which a margin makes harmless.
export function parts({ width, pixels }, value) {
  const [left, found] = [pixels.slice(), []];
  for (let first = left.indexOf(value); first >= 0; first = left.indexOf(value, first)) {
    const part = [first];
    left[first] = 1;
    for (const index of part) {
      for (const other of [index - width, index - 1, index + 1, index + width]) {
        if (left[other] !== value) continue;
        left[other] = 1;
        part.push(other);
      }
    }
    found.push(part);
  }
  return found;
}
