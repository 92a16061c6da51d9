// Finds the shape in a picture, as a bitmap cropped to it; null if there is none.
// A picture stays on the device, so this repeats the command's mask_files.py, and a test compares the two.

import { blank } from "../bitmap.js";
import { filled, withMargin } from "./filling.js";
import { BOX, shrink } from "./shrink.js";

export const LARGEST_SIDE = 100;
const FAINTEST = 16;

export function shapeOf(marks, fill) {
  const shape = cropped(fill ? filled(marks) : marks);
  return shape && unlessEmpty(above(85, shrink(shape, LARGEST_SIDE, BOX), 1));
}

export const above = (threshold, channel, set = 255) => ({ ...channel, pixels: channel.pixels.map((value) => (value > threshold ? set : 0)) });
export const unlessEmpty = (bitmap) => (bitmap.pixels.includes(1) ? bitmap : null);

// What is not see-through, or else what differs from the colour of the picture's edge, or of a line `inset` from that.
export function silhouette([red, green, blue, alpha], withPale, inset = 0) {
  const edgeOf = (channel) => sortedEdge(inset ? withMargin(channel, -inset) : channel);
  const opaque = above(127, alpha);
  if (opaque.pixels.filter((value) => !value).length > opaque.pixels.length / 50) return opaque;
  const contrast = blank(alpha.width, alpha.height);
  for (const channel of [red, green, blue]) {
    const edge = edgeOf(channel);
    const ground = edge[edge.length / 2 - 1];
    contrast.pixels = contrast.pixels.map((most, index) => Math.max(most, Math.abs(channel.pixels[index] - ground)));
  }
  const strongest = contrast.pixels.reduce((most, each) => Math.max(most, each));
  const threshold = Math.max(0.3 * strongest, 12);
  const edge = edgeOf(contrast);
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
  return right ? cut({ width, pixels }, [left, top, right, bottom]) : null;
}

export function cut({ width, pixels }, [left, top, right, bottom]) {
  const part = blank(right - left, bottom - top);
  for (let y = top; y < bottom; y++) part.pixels.set(pixels.subarray(y * width + left, y * width + right), (y - top) * part.width);
  return part;
}
