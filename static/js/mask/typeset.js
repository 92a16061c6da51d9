// Sets block letters as one shape that is walked in reading order: each letter is joined to the next along the
// baseline, and each line to the start of the next. The first letter is leftmost and the last rightmost, so
// `start=left` finds both. A hidden word is not `joined`, since its route makes links of its own.

import { blank } from "../bitmap.js";
import { LETTER_HEIGHT } from "./alphabet.js";

// The most cells that leave corridors of 5 mm on A4, along its long and its short side.
const ROOM = [43, 31];
const MOST_LINES = 4;
// Empty cells between letters, and on either side of the corridor between lines.
const [WIDE, USUAL, NARROW] = [3, 2, 1];
// A break between words wins over one inside a word, unless it makes the lines this many cells longer.
const COST_OF_BREAKING_A_WORD = 20;
// Where nothing fits, each break inside a word must buy corridors this many times as wide.
const WORTH_A_BROKEN_WORD = 1.15;
const BASELINE = LETTER_HEIGHT - 1;

const isSpace = (letter) => !letter.cells.length;
const along = (axis, cells) => cells.map((cell) => cell[axis]);
const between = (from, to) => Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => Math.min(from, to) + step);
const lengthOf = (line, gap) => line.reduce((sum, letter) => sum + letter.width + gap, -gap);

// On the fewest lines that have room, squeezed only if none has. What is too long even so is set large, in few pieces.
export function typeset(letters, joined) {
  const counts = between(1, Math.min(MOST_LINES, letters.filter((letter) => !isSpace(letter)).length));
  function setting(type, count, gap) {
    const lines = bestLines(type, count, gap);
    const bitmap = asBitmap(joinedLines(lines, gap, joined));
    const breaksAtSpaces = type.length - lines.flat().length;
    return { bitmap, scale: scaleOf(bitmap), breaksInWords: count - 1 - breaksAtSpaces };
  }
  const settings = (type, ...gaps) => counts.flatMap((count) => gaps.map((gap) => setting(type, count, gap)));
  const airy = settings(letters, WIDE, USUAL);
  const squeezed = [USUAL, NARROW].flatMap((gap) => settings(letters.map(squat), gap));
  const fitting = [...airy, ...squeezed].find(({ scale }) => scale >= 1);
  return (fitting ?? least(airy, ({ scale, breaksInWords }) => WORTH_A_BROKEN_WORD ** breaksInWords / scale)).bitmap;
}

// Without its second row and its last but one, on the same baseline.
function squat({ width, cells }) {
  const dropped = [1, BASELINE - 1];
  const kept = cells.filter(([, y]) => !dropped.includes(y));
  return { width, cells: kept.map(([x, y]) => [x, y + dropped.filter((row) => row > y).length]) };
}

// How many times the bitmap could be enlarged within the room.
export const scaleOf = ({ width, height }) => Math.min(ROOM[0] / Math.max(width, height), ROOM[1] / Math.min(width, height));
const least = (items, cost) => items.reduce((best, item) => (cost(item) < cost(best) ? item : best));

function bestLines(letters, count, gap) {
  const longest = (lines) => Math.max(...lines.map((line) => lengthOf(line, gap)));
  // A space at a break is dropped, so the more letters are left, the more words were broken.
  return least([...breaks(letters, count)], (lines) => longest(lines) + COST_OF_BREAKING_A_WORD * lines.flat().length);
}

function* breaks(letters, count) {
  if (count === 1) return yield [letters];
  for (let end = letters.length - 1; end > 0; end--) {
    if (isSpace(letters[end - 1])) continue;
    const rest = letters.slice(isSpace(letters[end]) ? end + 1 : end);
    for (const lines of breaks(rest, count - 1)) yield [letters.slice(0, end), ...lines];
  }
}

function joinedLines(lines, gap, joined) {
  const width = Math.max(...lines.map((line) => lengthOf(line, gap)));
  const leading = joined ? Math.min(gap, USUAL) + 1 : USUAL;
  const cells = [];
  let lineEnd = null;
  lines.forEach((letters, index) => {
    const indent = Math.round((width - lengthOf(letters, gap)) * (joined ? index && index / (lines.length - 1) : 0.5));
    const line = joinedLetters(letters, indent, gap, joined);
    const turn = lineEnd && Math.max(...along(1, cells)) + leading;
    const top = lineEnd ? turn + leading - Math.min(...along(1, line.cells)) : 0;
    const lowered = ([x, y]) => [x, y + top];
    if (lineEnd && joined) cells.push(...corridor(lineEnd, turn, lowered(line.start)));
    cells.push(...line.cells.map(lowered));
    lineEnd = lowered(line.end);
  });
  return cells;
}

// Down to the row `turn`, along it, and down again.
function corridor([fromX, fromY], turn, [toX, toY]) {
  return [
    ...between(fromY, turn).map((y) => [fromX, y]),
    ...between(fromX, toX).map((x) => [x, turn]),
    ...between(turn, toY).map((y) => [toX, y]),
  ];
}

// `start` is the top left cell of the first letter, and `end` the bottom right one of the last.
function joinedLetters(letters, left, gap, joined) {
  const placed = [];
  for (const { width, cells } of letters) {
    placed.push(cells.map(([x, y]) => [x + left, y]));
    left += width + gap;
  }
  const feet = placed.map((cells) => along(0, cells.filter(([, y]) => y === BASELINE))).filter((foot) => foot.length);
  const links = feet.slice(1).flatMap((foot, index) => between(feet[index].at(-1), foot[0]).map((x) => [x, BASELINE]));
  return { cells: [...placed.flat(), ...(joined ? links : [])], start: placed[0][0], end: placed.at(-1).at(-1) };
}

function asBitmap(cells) {
  const top = Math.min(...along(1, cells));
  const bitmap = blank(Math.max(...along(0, cells)) + 1, Math.max(...along(1, cells)) + 1 - top);
  for (const [x, y] of cells) bitmap.pixels[(y - top) * bitmap.width + x] = 1;
  return bitmap;
}
