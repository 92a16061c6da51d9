// The player's trail. It only ever moves along the passages that the server sent.

export class Trail {
  constructor({ centres, passages, entrance }) {
    this.centres = centres;
    this.cells = [entrance];
    // For each cell: its neighbours, each with the points on the way there, or null for stairs.
    this.ways = centres.map(() => new Map());
    for (const [one, other, between] of passages) {
      this.ways[one].set(other, between);
      this.ways[other].set(one, between && [...between].reverse());
    }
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
    if (at >= 0) this.cells.length = at + 1;
    else if (this.ways[this.head].has(cell)) this.cells.push(cell);
  }

  pathData(cells = this.cells) {
    const commands = cells.map((cell, index) => {
      const between = index ? this.ways[cells[index - 1]].get(cell) : null;
      const points = [...(between ?? []), this.centres[cell]].map((point) => point.join(" "));
      return (between ? "L" : "M") + points.join("L");
    });
    return commands.join("");
  }
}
