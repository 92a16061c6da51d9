// Tells the figure on a colouring page from its frame and its lines of text. Only the page does this, where it can be seen and undone.
// It works on marks, a channel of 0 and 255. A box is [left, top, right, bottom], without its right and bottom pixels.

import { blank, squaresBetween } from "../bitmap.js";
import { filled, grown, only, parts, withMargin } from "./filling.js";

const MOST_FRAMES = 3;
const PADDING = 4;

const across = (box) => box[2] - box[0];
const down = (box) => box[3] - box[1];
const area = ({ pixels }) => pixels.reduce((sum, value) => sum + (value ? 1 : 0), 0);
const largest = (lists) => lists.reduce((most, each) => (each.length > most.length ? each : most), []);
const placesOf = ({ pixels }) => pixels.reduce((places, value, index) => (value && places.push(index), places), []);
const inverse = (marks) => ({ ...marks, pixels: marks.pixels.map((value) => 255 - value) });
export const without = (marks, other) => ({ ...marks, pixels: marks.pixels.map((value, index) => value & ~other.pixels[index]) });

// Gives the figure's `box`, its `solid` shape, and the `extras` round it, each a box and the region that it covers.
// Null where there is nothing to leave out. `dark` are the marks without the pale ones, in which small print is sharper.
export function findFigure(allMarks, dark) {
  const margin = Math.ceil(Math.max(allMarks.width, allMarks.height) / 60) + 2;
  const unpadded = (region) => withMargin(region, -margin);
  const shifted = (box) => box.map((side, index) => Math.min(Math.max(side - margin, 0), index % 2 ? allMarks.height : allMarks.width));
  const [padded, sharp] = [withMargin(allMarks, margin), withMargin(dark, margin)];
  const frame = findFrame(padded, margin - 2, allMarks);
  const framed = frame ? without(padded, frame.region) : padded;
  const extras = [...(frame ? [frame] : []), ...findLettering(framed, sharp)];
  if (!extras.length) return null;
  const marks = extras.reduce((rest, { region }) => without(rest, region), framed);
  const solid = frame ? filledAgainst(frame, marks) : filled(marks);
  const box = boxOf(placesOf(solid), solid);
  return {
    box: shifted(box.map((side, index) => side + (index < 2 ? -PADDING : PADDING))),
    solid: unpadded(solid),
    hasFrame: Boolean(frame),
    extras: extras.map((extra) => ({ box: shifted(extra.box), region: unpadded(extra.region) })),
  };
}

function boxOf(places, { width }) {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const index of places) {
    const [x, y] = [index % width, Math.floor(index / width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), Math.max(bottom, y + 1)];
  }
  return [left, top, right, bottom];
}

// A frame is one or more thin lines round much of the page, with a figure inside. Its region is all but that inside.
function findFrame(marks, dashGap, page) {
  let frame = null;
  for (let count = 0, least = 0.4 * page.width * page.height; count < MOST_FRAMES; count++) {
    const rest = frame ? without(marks, frame.region) : marks;
    const line = outerLine(rest, 1, least) ?? outerLine(rest, dashGap, least);
    if (!line) break;
    frame = { ...line, box: frame?.box ?? line.box };
    least = 0.75 * across(line.box) * down(line.box);
  }
  if (!frame) return null;
  // A die or a window is no frame: what it holds is small, or is joined to it all round.
  const inside = without(marks, frame.region);
  const figure = boxOf(largest(parts(filled(inside), 255)), marks);
  const isLarge = across(figure) > across(frame.box) / 4 && down(figure) > down(frame.box) / 4;
  return isLarge && contacts(frame, inside).filter((side) => side.length).length < 3 ? frame : null;
}

// `reach` bridges the gaps between dashes. The line is peeled layer by layer, so it may be rounded or askew.
function outerLine(marks, reach, leastArea) {
  const [outside] = parts(grown(marks, reach), 0);
  const enclosed = largest(parts(inverse(only(outside, marks)), 255));
  if (enclosed.length < leastArea || !isRectangle(enclosed, marks)) return null;
  const { width } = marks;
  const region = inverse(only(enclosed, marks));
  const steps = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
  let layer = enclosed.filter((index) => steps.some((step) => region.pixels[index + step]));
  for (const index of layer) region.pixels[index] = 255;
  for (let depth = 0, clear = null; depth < reach + Math.max(width, marks.height) / 20; depth++) {
    if (layer.filter((index) => marks.pixels[index]).length > layer.length / 5) clear = 0;
    else if (clear !== null) clear++;
    const next = [];
    for (const index of layer) {
      for (const step of steps) {
        if (region.pixels[index + step] !== 0) continue;
        region.pixels[index + step] = 255;
        next.push(index + step);
      }
    }
    if (clear === 2) {
      for (const index of next) region.pixels[index] = 0;
      return { region, rim: next, box: boxOf(enclosed, marks).map((side, index) => side + (index < 2 ? reach : -reach)) };
    }
    layer = next;
  }
  return null;
}

// Most of a rectangle's rows are equally long, and so are its columns, whatever sticks out.
function isRectangle(places, { width, height }) {
  const [rows, columns] = [new Uint16Array(height), new Uint16Array(width)];
  for (const index of places) rows[Math.floor(index / width)]++, columns[index % width]++;
  return [rows, columns].every((counts) => {
    const lengths = counts.filter(Boolean).sort();
    return lengths[lengths.length >> 2] > 0.97 * lengths[Math.floor(0.75 * lengths.length)];
  });
}

// Where the figure meets each side of the frame, as points in their order along that side.
function contacts({ rim }, marks) {
  const { width } = marks;
  const figure = only(largest(parts(grown(marks, 1), 255)), marks);
  const [box, sides] = [boxOf(rim, marks), [[], [], [], []]];
  for (const index of rim.filter((each) => marks.pixels[each] && figure.pixels[each])) {
    const point = [index % width, Math.floor(index / width)];
    const distances = box.map((edge, side) => Math.abs(point[side % 2] - edge));
    sides[distances.indexOf(Math.min(...distances))].push(point);
  }
  return sides.map((points, side) => points.sort((a, b) => a[1 - (side % 2)] - b[1 - (side % 2)]));
}

// Taking the frame away opens an outline that touched it. A long gap may be the room between two legs,
// so it is closed only if much of the figure would stay hollow.
function filledAgainst(frame, marks) {
  const sides = contacts(frame, marks);
  function closedUpTo(longest) {
    const closed = { ...marks, pixels: marks.pixels.slice() };
    for (const points of sides) {
      points.slice(1).forEach((point, index) => {
        const line = [...squaresBetween(points[index], point)];
        if (line.length <= longest) for (const [x, y] of line) closed.pixels[y * marks.width + x] = 255;
      });
    }
    return filled(closed);
  }
  if (sides.every((points) => points.length < 2)) return filled(marks);
  const [sparing, whole] = [closedUpTo(across(frame.box) / 6), closedUpTo(Infinity)];
  return area(sparing) > 0.7 * area(whole) ? sparing : whole;
}

// Rows of letters above or below the figure, which is whatever is at least half as tall as the tallest part.
function findLettering(marks, sharp) {
  const pieces = parts(grown(marks, 1), 255).map((places) => ({ places, box: boxOf(places, marks) }));
  const tallest = pieces.reduce((most, { box }) => Math.max(most, down(box)), 0);
  const isFigure = ({ box }) => 2 * down(box) >= tallest;
  const figure = only(pieces.filter(isFigure).flatMap(({ places }) => places), marks);
  const [, top, , bottom] = boxOf(placesOf(figure), marks);
  const others = pieces.filter((piece) => !isFigure(piece) && (piece.box[1] + piece.box[3] < 2 * top || piece.box[1] + piece.box[3] > 2 * bottom));
  // Each piece reaches sideways by its own height, so that the letters and words of a line join.
  const smeared = blank(marks.width, marks.height);
  for (const { box } of others) {
    const [from, to] = [Math.max(box[0] - down(box), 1), Math.min(box[2] + down(box), marks.width - 1)];
    for (let y = box[1]; y < box[3]; y++) smeared.pixels.fill(255, y * marks.width + from, y * marks.width + to);
  }
  const loose = only(others.flatMap(({ places }) => places), marks);
  return parts(smeared, 255).flatMap((line) => {
    const places = line.filter((index) => loose.pixels[index]);
    const box = boxOf(places, marks);
    if (across(box) < 1.8 * down(box) || ![marks, sharp].some((each) => looksWritten(each, box))) return [];
    return [{ box: box.map((side, index) => side + (index < 2 ? 1 : -1)), region: without(grown(only(places, marks), 1), figure) }];
  });
}

// Unlike a shadow, a row of dots or a word's accents, writing has many strokes side by side, and some above each other.
function looksWritten({ width, pixels }, [left, top, right, bottom]) {
  const [inRow, inColumn] = [new Uint16Array(bottom - top), new Uint16Array(right - left)];
  for (let y = top; y < bottom; y++) {
    for (let x = left, index = y * width + left; x < right; x++, index++) {
      if (pixels[index] && !pixels[index - 1]) inRow[y - top]++;
      if (pixels[index] && !pixels[index - width]) inColumn[x - left]++;
    }
  }
  const columnsWith = (strokes) => inColumn.filter((count) => count >= strokes).length;
  return inRow.filter((count) => count >= 4).length > inRow.length / 4 && columnsWith(1) > inColumn.length / 2 && columnsWith(2) > columnsWith(1) / 6;
}
