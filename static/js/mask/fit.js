// The form's size, start and outline, which follow a shape of one's own.

const sideFields = (form) => [...form.querySelectorAll(".sides input")];

// For a hidden picture, whose size the server picks when the fields are blank.
export function leftToTheServer(form) {
  const suit = () => sideFields(form).forEach((field) => (field.value = ""));
  return { read() {}, write() {}, suit, toPlain() {} };
}

export function makeFitting(form, isPlain) {
  const read = () => ({ size: sideFields(form).map((field) => field.value), start: form.elements.start.value, outline: form.elements.outline.value });
  // A plain shape's outline is the server's choice.
  const plain = isPlain ? { ...read(), outline: null } : { size: sideFields(form).map((field) => field.placeholder), start: "top" };

  function write({ size, start, outline }) {
    sideFields(form).forEach((field, axis) => (field.value = size[axis] ?? size[0]));
    form.elements.start.value = start;
    if (outline) form.elements.outline.value = outline;
  }

  function toPlain() {
    const preset = form.querySelector(".sizes [aria-pressed=true]")?.dataset.side;
    write(preset ? { ...plain, size: [preset] } : plain);
  }

  const suit = ({ bitmap, size = inProportion(bitmap), start = plain.start, outline = "smooth" }) => write({ size, start, outline });
  return { read, write, suit, toPlain };
}

// With enough cells for the shape to be made out.
function inProportion(bitmap) {
  const ratio = bitmap.width / bitmap.height;
  const width = Math.max(Math.round(ratio < 1 ? Math.min(28 * ratio ** 0.25, 100 * ratio) : Math.min(28 * ratio ** 0.75, 100)), 5);
  return [width, Math.min(Math.max(Math.round(width / ratio), 5), 100)];
}
