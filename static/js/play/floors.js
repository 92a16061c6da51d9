// On a phone, several floors at once are too small for a finger. There the board shows the player's floor.

const NARROW_BOARD = 600;
const CELL_FOR_A_FINGER = 24;

// Returns the function that brings a cell into view.
export function cellFollower(viewer, board, { floors, centres, pitch, entrance }) {
  if (floors.length === 1) return (cell) => viewer.follow(centres[cell]);
  let followed = entrance;

  function follow(cell) {
    followed = cell;
    viewer.follow(centres[cell], floorOf(cell));
  }

  const floorOf = (cell) => floors.findLast(({ firstCell }) => firstCell <= cell);
  new ResizeObserver(() => {
    const isCramped = board.offsetWidth < NARROW_BOARD && pitch * viewer.scaleToFit() < CELL_FOR_A_FINGER;
    viewer.zoomToFit(isCramped ? floorOf(followed) : undefined);
    follow(followed);
  }).observe(board, { box: "border-box" });
  return follow;
}
