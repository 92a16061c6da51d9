// A picture that has been read, and the shape that a crop of it gives. The whole picture gives what the command gives.

import { findFigure, without } from "./figure.js";
import { filled } from "./filling.js";
import { readPicture } from "./picture.js";
import { cut, shapeOf, silhouette } from "./silhouette.js";

const INSET_TO_SIDE = 30;

export const isSameBox = (box, other) => box.every((side, index) => side === other[index]);
const holds = (box, inner) => box.every((side, index) => (index < 2 ? side <= inner[index] : side >= inner[index]));
const share = ({ pixels }) => pixels.filter(Boolean).length / pixels.length;

export async function openPicture(file) {
  const channels = await readPicture(file);
  const whole = [0, 0, channels[0].width, channels[0].height];
  const marks = silhouette(channels, true);
  const figure = insideDarkEdge(channels, marks) ?? findFigure(marks, silhouette(channels, false));
  let solid = figure?.solid;

  // A frame or a heading comes back once the crop holds all of it.
  const leftOut = (box) => (figure?.extras ?? []).filter((extra) => !holds(box, extra.box)).map(({ region }) => region);

  function shapeIn(box, fill) {
    if (isSameBox(box, whole)) return shapeOf(silhouette(channels, fill), fill);
    const inBox = silhouette(channels.map((channel) => cut(channel, box)), fill);
    const kept = leftOut(box).reduce((rest, region) => without(rest, cut(region, box)), inBox);
    if (!fill) return shapeOf(kept, fill);
    // An outline that the crop cuts open is still filled, unless it goes all round the crop, as a frame does.
    const enclosed = cut((solid ??= filled(marks)), box);
    return shapeOf(enclosed.pixels.includes(0) ? { ...kept, pixels: kept.pixels.map((value, index) => value | enclosed.pixels[index]) } : kept, fill);
  }

  return { channels, whole, found: figure?.box, leftOut, shapeIn };
}

// A frame on the picture's very edge passes for the ground, and the paper for a mark.
function insideDarkEdge(channels, marks) {
  const [, green] = channels;
  const inset = Math.floor(Math.min(green.width, green.height) / INSET_TO_SIDE);
  if (green.pixels[green.width >> 1] > 127 || share(marks) < 0.5) return null;
  const figure = findFigure(silhouette(channels, true, inset), silhouette(channels, false, inset));
  return figure?.hasFrame ? figure : null;
}
