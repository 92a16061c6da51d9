// Finds the shape in a picture, as a bitmap cropped to it; null if there is none.
// A picture stays on the device, so this repeats the command's mask_files.py, and a test compares the two.

import { blank } from "../bitmap.js";
import { filled } from "./filling.js";
import { readPicture } from "./picture.js";
import { BOX, shrink } from "./shrink.js";

export const LARGEST_SIDE = 100;
const FAINTEST = 16;

export async function fromPicture(file, fill) {
  const marks = silhouette(await readPicture(file), fill);
  const shape = cropped(fill ? filled(marks) : marks);
  return shape && unlessEmpty(above(85, shrink(shape, LARGEST_SIDE, BOX), 1));
}

export const above = (threshold, channel, set = 255) => ({ ...channel, pixels: channel.pixels.map((value) => (value > threshold ? set : 0)) });
export const unlessEmpty = (bitmap) => (bitmap.pixels.includes(1) ? bitmap : null);

// What is not see-through, or else what differs from the colour of the picture's edge.
function silhouette([red, green, blue, alpha], withPale) {
  const opaque = above(127, alpha);
  if (opaque.pixels.filter((value) => !value).length > opaque.pixels.length / 50) return opaque;
  const contrast = blank(alpha.width, alpha.height);
  for (const channel of [red, green, blue]) {
    const edge = sortedEdge(channel);
    const ground = edge[edge.length / 2 - 1];
    contrast.pixels = contrast.pixels.map((most, index) => Math.max(most, Math.abs(channel.pixels[index] - ground)));
  }
  const strongest = contrast.pixels.reduce((most, each) => Math.max(most, each));
  const threshold = Math.max(0.3 * strongest, 12);
  const edge = sortedEdge(contrast);
  return above(withPale ? Math.min(threshold, FAINTEST + 2 * edge[Math.floor((9 * edge.length) / 10)]) : threshold, contrast);
}

function sortedEdge({ width, height, pixels }) {
  const edge = [...pixels.subarray(0, width), ...pixels.subarray(-width)];
  for (let y = 0; y < height; y++) edge.push(pixels[y * width], pixels[(y + 1) * width - 1]);
  return edge.sort((a, b) => a - b);
}

export function cropped({ width, height, pixels }) {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    const row = pixels.subarray(y * width, (y + 1) * width);
    if (!row.includes(255)) continue;
    [left, top, right, bottom] = [Math.min(left, row.indexOf(255)), Math.min(top, y), Math.max(right, row.lastIndexOf(255) + 1), y + 1];
  }
  if (!right) return null;
  const shape = blank(right - left, bottom - top);
  for (let y = top; y < bottom; y++) shape.pixels.set(pixels.subarray(y * width + left, y * width + right), (y - top) * shape.width);
  return shape;
}
