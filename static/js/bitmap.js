// A bitmap is { width, height, pixels }, with a 0 or 1 for each pixel. In a link it is `WxH.` and base64url.

export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const clamped = (square, { width, height }) =>
  [width, height].map((size, axis) => Math.min(Math.max(square[axis], 0), size - 1));

export const blank = (width, height) => ({ width, height, pixels: new Uint8Array(width * height) });

export function encode({ width, height, pixels }) {
  const bytes = new Uint8Array(Math.ceil(pixels.length / 8));
  pixels.forEach((pixel, index) => (bytes[index >> 3] |= pixel << (7 - (index & 7))));
  const text = btoa(String.fromCharCode(...bytes));
  return `${width}x${height}.${text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export function decode(text) {
  const [, width, height, data] = text.match(/^(\d{1,3})x(\d{1,3})\.([\w-]+)/) ?? [];
  if (!data || data.length % 4 === 1) return null;
  const bytes = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  const bitmap = blank(Number(width), Number(height));
  bitmap.pixels = bitmap.pixels.map((_, index) => (bytes.charCodeAt(index >> 3) >> (7 - (index & 7))) & 1);
  return bitmap;
}

// Every square from one to another, each touching the last along a side, so a fast drag leaves no gaps.
export function* squaresBetween([x, y], [toX, toY]) {
  const across = Math.abs(toX - x);
  const down = Math.abs(toY - y);
  for (let right = 0, lower = 0; right < across || lower < down; yield [x, y]) {
    if ((1 + 2 * right) * down < (1 + 2 * lower) * across) [x, right] = [x + Math.sign(toX - x), right + 1];
    else [y, lower] = [y + Math.sign(toY - y), lower + 1];
  }
}
