// Turns a finger's or a mouse's movement into steps of the trail.

// In pixels. Until a finger has gone this far, it may be the first of a pinch.
const START_OF_A_PINCH = 40;

const distance = ([x1, y1], [x2, y2]) => Math.hypot(x2 - x1, y2 - y1);

export function pointerControl(trail, { pitch, exit }, svg) {
  const cellAt = cellFinder(trail.centres, pitch);
  let first, last;
  let undoStroke = null;
  let isTapOnStairs = false;

  // A fast swipe reports few points, so the line between two of them is walked in small steps.
  function sweep(from, to, mayCutCorners) {
    const steps = Math.ceil(distance(from, to) / (pitch / 5));
    for (let step = 1; step <= steps && trail.head !== exit; step++) {
      const cell = cellAt(from.map((value, axis) => value + ((to[axis] - value) * step) / steps));
      if (cell === undefined || cell === trail.head) continue;
      const near = trail.neighbours();
      const leadsThere = (other) => trail.allows(other) && trail.neighbours(other).includes(cell);
      const corner = mayCutCorners ? near.find(leadsThere) : undefined;
      if (near.includes(cell)) trail.moveTo(cell);
      else if (corner !== undefined) {
        trail.moveTo(corner);
        if (corner !== exit) trail.moveTo(cell);
      }
    }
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
      if (cell === undefined) return;
      if (trail.cells.includes(cell) || trail.ways[trail.head].has(cell)) return trail.moveTo(cell);
      const undoSweep = trail.remember();
      sweep(trail.centres[trail.head], trail.centres[cell], false);
      if (trail.head !== cell) undoSweep();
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
