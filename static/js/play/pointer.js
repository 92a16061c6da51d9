// Turns a finger's or a mouse's movement into steps of the trail.

// In pixels. Until a finger has gone this far, it may be the first of a pinch.
const START_OF_A_PINCH = 40;
// A finger hides its aim, so one that lands this near the trail's head means to carry on from there.
const [BESIDE_IN_PITCHES, BESIDE_IN_PIXELS] = [1.6, 24];
// It may still go back this many steps.
const SHORT_WAY_BACK = 2;

const distance = ([x1, y1], [x2, y2]) => Math.hypot(x2 - x1, y2 - y1);

export function pointerControl(trail, { pitch, exit }, svg) {
  const cellAt = cellFinder(trail.centres, pitch);
  let first, last;
  let undoStroke = null;
  let isTapOnStairs = false;
  // From a finger that landed beside the head to the head, until that finger finds the trail.
  let miss = null;

  // A fast swipe reports few points, so the line between two of them is walked in small steps.
  function sweep(from, to, mayCutCorners) {
    const steps = Math.ceil(distance(from, to) / (pitch / 5));
    for (let step = 1; step <= steps && trail.head !== exit; step++) {
      const point = from.map((value, axis) => value + ((to[axis] - value) * step) / steps);
      if (miss && [trail.head, ...trail.neighbours()].includes(cellAt(point))) miss = null;
      stepTo(cellAt(miss ? point.map((value, axis) => value + miss[axis]) : point), mayCutCorners);
    }
  }

  function stepTo(cell, mayCutCorners) {
    if (cell === undefined || cell === trail.head) return;
    const near = trail.neighbours();
    if (near.includes(cell)) return trail.moveTo(cell);
    const leadsThere = (other) => trail.allows(other) && trail.neighbours(other).includes(cell);
    const corner = mayCutCorners ? near.find(leadsThere) : undefined;
    if (corner === undefined || isFarBack(cell)) return;
    trail.moveTo(corner);
    if (corner !== exit) trail.moveTo(cell);
  }

  const isFarBack = (cell) => trail.cells.slice(0, -1 - SHORT_WAY_BACK).includes(cell);

  function tapOn(cell, isBesideTheHead) {
    if (trail.ways[trail.head].has(cell)) return trail.moveTo(cell);
    if (trail.cells.includes(cell)) return isBesideTheHead && isFarBack(cell) ? undefined : trail.moveTo(cell);
    const undoSweep = trail.remember();
    sweep(trail.centres[trail.head], trail.centres[cell], false);
    if (trail.head !== cell) undoSweep();
  }

  return {
    get mayBeAPinch() {
      return Boolean(undoStroke);
    },
    // A tap goes back to a cell of the trail, takes stairs, or goes to a cell in plain sight.
    down(point) {
      first = last = point;
      undoStroke = trail.remember();
      const cell = cellAt(point);
      isTapOnStairs = cell === trail.head && trail.stairs !== undefined;
      const head = trail.centres[trail.head];
      const isBesideTheHead = distance(point, head) < Math.max(BESIDE_IN_PITCHES * pitch, BESIDE_IN_PIXELS / svg.getScreenCTM().a);
      miss = null;
      if (cell !== undefined) tapOn(cell, isBesideTheHead);
      if (isBesideTheHead && cell !== trail.head) miss = head.map((value, axis) => value - point[axis]);
    },
    move(point) {
      sweep(last, point, true);
      last = point;
      isTapOnStairs &&= cellAt(point) === cellAt(first);
      if (distance(first, point) * svg.getScreenCTM().a > START_OF_A_PINCH) undoStroke = null;
    },
    up(wasPinch) {
      if (wasPinch) undoStroke?.();
      else if (isTapOnStairs && trail.stairs !== undefined) trail.moveTo(trail.stairs);
      undoStroke = null;
    },
  };
}

function cellFinder(centres, pitch) {
  const buckets = new Map();
  const bucketOf = ([x, y], dx = 0, dy = 0) => `${Math.floor(x / pitch) + dx},${Math.floor(y / pitch) + dy}`;
  centres.forEach((centre, cell) => buckets.set(bucketOf(centre), [...(buckets.get(bucketOf(centre)) ?? []), cell]));
  return (point) => {
    let [nearest, least] = [undefined, 0.85 * pitch];
    for (const dx of [-1, 0, 1]) {
      for (const dy of [-1, 0, 1]) {
        for (const cell of buckets.get(bucketOf(point, dx, dy)) ?? []) {
          if (distance(point, centres[cell]) < least) [nearest, least] = [cell, distance(point, centres[cell])];
        }
      }
    }
    return nearest;
  };
}
