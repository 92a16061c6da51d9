// On a phone the form is below its picture. A small picture stays in sight, so that each change is seen.

const SHARE_OF_THE_SCREEN = 0.28;

export function keepPictureInSight(form) {
  const isNarrow = matchMedia("(max-width: 49.99rem)");
  const { classList, style } = document.body;
  let pictureEnd;

  function place() {
    const stage = form.querySelector(".stage").getBoundingClientRect();
    const picture = form.querySelector("[data-picture]");
    if (picture && !classList.contains("docked")) {
      pictureEnd = picture.getBoundingClientRect().bottom - stage.top;
      // The stage keeps its room, or the form would jump.
      style.setProperty("--stage-height", `${stage.height}px`);
    }
    const dock = SHARE_OF_THE_SCREEN * innerHeight;
    const isInTheForm = stage.top < 0 && stage.top + pictureEnd < dock && form.getBoundingClientRect().bottom > dock;
    classList.toggle("docked", Boolean(picture) && isNarrow.matches && isInTheForm);
  }

  for (const name of ["scroll", "resize"]) addEventListener(name, place, { passive: true });
  form.addEventListener("updated", place);
  place();
}
