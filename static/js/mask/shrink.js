// The arithmetic of Pillow's `thumbnail`, to the last bit. A canvas's own scaling differs between browsers.
// It works on one channel at a time, held like a bitmap: { width, height, pixels }, with 0 to 255 for each pixel.

import { blank } from "../bitmap.js";

const REDUCING_GAP = 2;
const WHOLE_WEIGHT = 2 ** 22;

export const BOX = { reach: 0.5, weight: (x) => (x > -0.5 && x <= 0.5 ? 1 : 0) };
export const BICUBIC = {
  reach: 2,
  weight(distance) {
    const x = Math.abs(distance);
    if (x < 1) return (1.5 * x - 2.5) * x * x + 1;
    return x < 2 ? (((x - 5) * x + 8) * x - 4) * -0.5 : 0;
  },
};

// Shrinking takes two steps: `reduce` averages whole blocks, and `resample` filters what is left of the way.
// `size` is the result's, and `extent` the picture's own in blocks, of which the last may be a part.
export function planShrinking({ width, height }, largest) {
  const size = fittedSize(width, height, largest);
  const block = [width, height].map((side, axis) => Math.floor(side / size[axis] / REDUCING_GAP) || 1);
  return { size, block, extent: [width / block[0], height / block[1]] };
}

export function shrink(channel, largest, filter) {
  const plan = planShrinking(channel, largest);
  return resample(reduce(channel, plan), plan, filter);
}

function fittedSize(width, height, largest) {
  if (width <= largest && height <= largest) return [width, height];
  const aspect = width / height;
  function truest(side, aspectWith) {
    const [less, more] = [Math.floor(side) || 1, Math.ceil(side)];
    return Math.abs(aspect - aspectWith(less)) <= Math.abs(aspect - aspectWith(more)) ? less : more;
  }
  if (aspect > 1) return [largest, truest(largest / aspect, (side) => largest / side)];
  return [truest(largest * aspect, (side) => side / largest), largest];
}

export function reduce({ width, height, pixels }, { block: [across, down] }) {
  const reduced = blank(Math.ceil(width / across), Math.ceil(height / down));
  for (let top = 0, index = 0; top < height; top += down) {
    for (let left = 0; left < width; left += across) {
      const right = Math.min(left + across, width);
      const bottom = Math.min(top + down, height);
      const count = (right - left) * (bottom - top);
      let sum = count >> 1;
      for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) sum += pixels[y * width + x];
      // Pillow divides by multiplying, which can come out one lower.
      reduced.pixels[index++] = (sum * Math.floor(Math.fround(2 ** 24 / count))) >>> 24;
    }
  }
  return reduced;
}

export function resample(channel, { size, extent }, filter) {
  const across = (from) => filterRows(from, windows(from.width, extent[0], size[0], filter));
  const down = (from) => transposed(filterRows(transposed(from), windows(from.height, extent[1], size[1], filter)));
  // Each pass rounds, so their order shows.
  const isTall = channel.height - size[1] > 2 * (channel.width - size[0]);
  return isTall ? across(down(channel)) : down(across(channel));
}

// For each of `count` new pixels in a line, the first old pixel that counts towards it, and the weights from there on.
function windows(length, extent, count, filter) {
  const scale = Math.fround(extent) / count;
  const reach = filter.reach * scale;
  return Array.from({ length: count }, (_, index) => {
    const centre = (index + 0.5) * scale;
    const first = Math.max(Math.trunc(centre - reach + 0.5), 0);
    const end = Math.min(Math.trunc(centre + reach + 0.5), length);
    const shares = Array.from({ length: end - first }, (_, step) => filter.weight((first + step - centre + 0.5) * (1 / scale)));
    const total = shares.reduce((sum, share) => sum + share, 0);
    return { first, weights: Int32Array.from(shares, (share) => (share / total) * WHOLE_WEIGHT + Math.sign(share) / 2) };
  });
}

function filterRows({ width, height, pixels }, rowWindows) {
  const filtered = new Uint8ClampedArray(rowWindows.length * height);
  for (let y = 0, index = 0; y < height; y++) {
    for (const { first, weights } of rowWindows) {
      let sum = WHOLE_WEIGHT / 2;
      for (let step = 0; step < weights.length; step++) sum += pixels[y * width + first + step] * weights[step];
      filtered[index++] = Math.floor(sum / WHOLE_WEIGHT);
    }
  }
  return { width: rowWindows.length, height, pixels: new Uint8Array(filtered.buffer) };
}

function transposed({ width, height, pixels }) {
  const result = blank(height, width);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) result.pixels[x * height + y] = pixels[y * width + x];
  return result;
}
