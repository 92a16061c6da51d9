// Which key leads through which passage. Directions are eighths of a turn, clockwise from the right.

const ARROWS = { ArrowRight: 0, ArrowDown: 2, ArrowLeft: 4, ArrowUp: 6 };
const COMPASS = [
  ["KeyD", "Numpad6"],
  ["KeyC", "Numpad3"],
  ["KeyX", "KeyS", "Numpad2"],
  ["KeyZ", "Numpad1"],
  ["KeyA", "Numpad4"],
  ["KeyQ", "Numpad7"],
  ["KeyW", "Numpad8"],
  ["KeyE", "Numpad9"],
];

// Each passage gets a direction of its own, best fits first, so that none is out of reach on any tiling.
export function passagesByDirection(trail, directions = [...COMPASS.keys()]) {
  const [x, y] = trail.centres[trail.head];
  const fits = trail.neighbours().flatMap((cell) => {
    const eighths = Math.atan2(trail.centres[cell][1] - y, trail.centres[cell][0] - x) / (Math.PI / 4);
    return directions.map((direction) => ({ cell, direction, off: Math.abs(((direction - eighths + 12) % 8) - 4) }));
  });
  const [found, given] = [new Map(), new Set()];
  for (const { cell, direction, off } of fits.sort((one, other) => one.off - other.off)) {
    if (off < 2 && !found.has(direction) && !given.has(cell)) {
      found.set(direction, cell);
      given.add(cell);
    }
  }
  // At a slanting fork, both keys for one passage may have gone to others. Then one of those moves up.
  for (const { cell, direction, off } of fits) {
    if (off >= 2 || given.has(cell)) continue;
    const spare = fits.find((each) => each.cell === found.get(direction) && each.off < 2 && !found.has(each.direction));
    if (!spare) continue;
    found.set(spare.direction, spare.cell).set(direction, cell);
    given.add(cell);
  }
  return found;
}

// The cell that a key leads to; null for one of our keys that leads nowhere; undefined for any other key.
export function cellForKey(trail, { key, code }) {
  // Before the others, since Shift or Num Lock turns the number pad's corners into Page Up and the like.
  const direction = COMPASS.findIndex((codes) => codes.includes(code));
  if (direction >= 0) return passagesByDirection(trail).get(direction) ?? null;
  if (key in ARROWS) return passagesByDirection(trail, Object.values(ARROWS)).get(ARROWS[key]) ?? null;
  if (["Enter", " ", "PageUp", "PageDown"].includes(key)) return trail.stairs;
  return key === "Backspace" ? (trail.cells.at(-2) ?? null) : undefined;
}
