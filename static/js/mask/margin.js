// A hidden picture gets room for decoys all round.

import { blank } from "../bitmap.js";
import { LARGEST_SIDE } from "./silhouette.js";

const LEAST_MARGIN = 2;

export function withMargin(bitmap) {
  const long = Math.max(bitmap.width, bitmap.height);
  const margin = Math.max(Math.round(long / 14), LEAST_MARGIN);
  const scale = Math.min((LARGEST_SIDE - 2 * margin) / long, 1);
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(Math.round(side * scale), 1));
  const framed = blank(width + 2 * margin, height + 2 * margin);
  for (let y = 0; y < height; y++) {
    const row = Math.floor(((y + 0.5) * bitmap.height) / height) * bitmap.width;
    for (let x = 0; x < width; x++) {
      framed.pixels[(y + margin) * framed.width + x + margin] = bitmap.pixels[row + Math.floor(((x + 0.5) * bitmap.width) / width)];
    }
  }
  return framed;
}
