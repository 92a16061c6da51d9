// The player's trail. It only ever moves along the passages that the server sent.

export class Trail {
  constructor({ centres, passages, entrance, exit, lesson }) {
    Object.assign(this, { centres, entrance, exit, route: lesson?.route });
    this.restart();
    // For each cell: its neighbours, each with the points on the way there, or null for stairs.
    // A null among the points is the stretch under a bridge.
    this.ways = centres.map(() => new Map());
    for (const [one, other, between] of passages) {
      this.ways[one].set(other, between);
      this.ways[other].set(one, between && [...between].reverse());
    }
  }

  restart() {
    this.cells = [this.entrance];
    // Wrong turns count as steps too, but a finger that wavers between two cells counts each once.
    this.entered = new Set(this.cells);
    // The neighbour that a lesson has just kept the trail from.
    this.refused = undefined;
  }

  // Returns the function that puts the trail back as it is now.
  remember() {
    const state = { cells: [...this.cells], entered: new Set(this.entered), refused: this.refused };
    return () => Object.assign(this, state);
  }

  get head() {
    return this.cells.at(-1);
  }

  get stairs() {
    return [...this.ways[this.head]].find(([, between]) => !between)?.[0];
  }

  neighbours(cell = this.head) {
    return [...this.ways[cell]].filter(([, between]) => between).map(([other]) => other);
  }

  // A cell that is on the trail already rubs out all that came after it.
  moveTo(cell) {
    const at = this.cells.indexOf(cell);
    if (at < 0 && !this.ways[this.head].has(cell)) return;
    this.refused = this.allows(cell) ? undefined : cell;
    if (at >= 0) this.cells.length = at + 1;
    else if (this.allows(cell)) this.cells.push(cell);
  }

  // In a lesson the trail keeps to the route that the server sent.
  allows(cell) {
    return !this.route || this.cells.includes(cell) || this.route[this.cells.length] === cell;
  }

  // Not part of `moveTo`, since a cell that a swipe only brushed is no step.
  countSteps() {
    this.cells.forEach((cell) => this.entered.add(cell));
  }

  // Goes to a neighbour, and on round every bend up to a fork, a dead end, stairs or an end of the maze.
  runThrough(cell) {
    let behind = this.head;
    this.moveTo(cell);
    while (this.refused === undefined && this.head !== this.exit && this.head !== this.entrance) {
      const onward = [...this.ways[this.head].keys()].filter((other) => other !== behind);
      if (onward.length !== 1 || onward[0] === this.stairs) return;
      behind = this.head;
      this.moveTo(onward[0]);
    }
  }

  pathData(cells = this.cells) {
    const points = cells.flatMap((cell, index) => {
      const between = index ? this.ways[cells[index - 1]].get(cell) : null;
      return [...(between ?? [null]), this.centres[cell]];
    });
    return points.map((point, index) => point && (points[index - 1] ? "L" : "M") + point.join(" ")).join("");
  }
}
