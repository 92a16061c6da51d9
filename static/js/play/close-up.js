// On a small screen, several floors at once are too small for a finger, and a lesson's words for the eye.
// There the board shows the part that the player is in.

import { onResize } from "../viewer.js";

const NARROW_BOARD = 600;
// In pixels.
const CELL_FOR_A_FINGER = 24;
const [TINY_LABEL, READABLE_LABEL] = [12, 14];
// The cells next to hers must still fit on the board.
const FEWEST_CELLS_ACROSS = 3;

// `follow` brings a cell into view, and `closeUp` chooses the zoom again.
export function cellFollower(viewer, board, { floors, centres, pitch, entrance }, signal) {
  const label = board.querySelector(".label");
  const floorOf = (cell) => (floors.length > 1 ? floors.findLast(({ firstCell }) => firstCell <= cell) : undefined);
  let followed = entrance;

  function follow(cell) {
    followed = cell;
    viewer.follow(centres[cell], { area: floorOf(cell), reach: label ? 1.5 * pitch : 0 });
  }

  function wantedScale() {
    const whole = viewer.scaleToFit();
    if (!label) {
      const isCramped = board.offsetWidth < NARROW_BOARD && pitch * whole < CELL_FOR_A_FINGER;
      return isCramped ? viewer.scaleToFit(floorOf(followed)) : whole;
    }
    const [size, side] = [parseFloat(label.getAttribute("font-size")), FEWEST_CELLS_ACROSS * pitch];
    if (size * whole >= TINY_LABEL || board.querySelector("[data-solved]")) return whole;
    return Math.min(READABLE_LABEL / size, viewer.scaleToFit({ width: side, height: side }));
  }

  function closeUp() {
    viewer.zoomTo(wantedScale());
    follow(followed);
  }

  if (label || floors.length > 1) onResize(board, closeUp, signal, "border-box");
  return { follow, closeUp };
}
