// Reads a picture file as the command does: upright, with no colour profile applied, and shrunk to a working size.

import { blank } from "../bitmap.js";
import { withoutMetadata } from "./metadata.js";
import { channelsOn, channelsWithHiddenColours, surface } from "./pixels.js";
import { BICUBIC, planShrinking, reduce, resample } from "./shrink.js";

const WORKING_SIZE = 600;
// A large picture is read in tiles, because phones refuse a large canvas and the page must answer meanwhile.
const TILE_SIDE = 1024;
// The canvas transform that undoes each EXIF orientation.
const TURNS = { 2: [-1, 0, 0, 1], 3: [-1, 0, 0, -1], 4: [1, 0, 0, -1], 5: [0, 1, 1, 0], 6: [0, 1, -1, 0], 7: [0, -1, -1, 0], 8: [0, -1, 1, 0] };

const letThePageAnswer = () => new Promise((resolve) => setTimeout(resolve));

export async function readPicture(file) {
  if (file.type === "image/svg+xml") return drawnToFit(await loaded(file));
  const { plain, orientation } = await withoutMetadata(file);
  const bitmap = await createImageBitmap(plain, { colorSpaceConversion: "none" });
  try {
    const picture = upright(bitmap, orientation);
    if (Math.max(picture.width, picture.height) > WORKING_SIZE) return await shrunk(picture);
    const [{ channels }] = tiles(picture, [picture.width, picture.height]);
    const isOpaque = channels[3].pixels.every((alpha) => alpha === 255);
    if (isOpaque || orientation in TURNS) return channels;
    return channelsWithHiddenColours(await loaded(plain)) ?? channels;
  } finally {
    bitmap.close();
  }
}

async function loaded(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
  } finally {
    URL.revokeObjectURL(image.src);
  }
  return image;
}

// An SVG has no pixels of its own, so it is drawn at the working size, however small it says it is.
function drawnToFit(image) {
  const scale = WORKING_SIZE / Math.max(image.width, image.height);
  const pen = surface(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  pen.drawImage(image, 0, 0, pen.canvas.width, pen.canvas.height);
  return channelsOn(pen);
}

function upright(bitmap, orientation) {
  const [a, b, c, d] = TURNS[orientation] ?? [1, 0, 0, 1];
  const [width, height] = a ? [bitmap.width, bitmap.height] : [bitmap.height, bitmap.width];
  function draw(pen, left, top) {
    pen.setTransform(a, b, c, d, (a + c < 0 ? width : 0) - left, (b + d < 0 ? height : 0) - top);
    pen.drawImage(bitmap, 0, 0);
    pen.resetTransform();
  }
  return { width, height, draw };
}

async function shrunk(picture) {
  const plan = planShrinking(picture, WORKING_SIZE);
  const reduced = [0, 1, 2, 3].map(() => blank(...plan.extent.map(Math.ceil)));
  const tileSize = plan.block.map((side) => side * Math.ceil(TILE_SIDE / side));
  for (const { left, top, channels } of tiles(picture, tileSize)) {
    premultiply(channels);
    channels.forEach((channel, index) => paste(reduce(channel, plan), reduced[index], left / plan.block[0], top / plan.block[1]));
    await letThePageAnswer();
  }
  const channels = [];
  for (const channel of reduced) {
    channels.push(resample(channel, plan, BICUBIC));
    await letThePageAnswer();
  }
  unpremultiply(channels);
  return channels;
}

function* tiles(picture, [across, down]) {
  const pen = surface(across, down);
  for (let top = 0; top < picture.height; top += down) {
    for (let left = 0; left < picture.width; left += across) {
      pen.clearRect(0, 0, across, down);
      picture.draw(pen, left, top);
      yield { left, top, channels: channelsOn(pen, Math.min(across, picture.width - left), Math.min(down, picture.height - top)) };
    }
  }
}

function paste({ width, height, pixels }, target, left, top) {
  for (let y = 0; y < height; y++) target.pixels.set(pixels.subarray(y * width, (y + 1) * width), (top + y) * target.width + left);
}

// While pixels are mixed, a colour counts only as much as it shows.
const premultiply = (channels) => changeSeeThrough(channels, (value, alpha) => Math.round((value * alpha) / 255));
const unpremultiply = (channels) => changeSeeThrough(channels, (value, alpha) => (alpha ? Math.min(Math.floor((255 * value) / alpha), 255) : value));

function changeSeeThrough([red, green, blue, { pixels: alphas }], change) {
  for (const { pixels } of [red, green, blue]) {
    for (let index = 0; index < alphas.length; index++) {
      if (alphas[index] < 255) pixels[index] = change(pixels[index], alphas[index]);
    }
  }
}
