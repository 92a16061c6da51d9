// Browsers disagree on the rotation and the gamma in a PNG or a WebP, so these are taken out before they see the file.

const COLOUR_CHUNKS = ["gAMA", "cHRM", "iCCP", "cICP"];
const ORIENTATION_TAG = 0x0112;

const textAt = (view, at) => String.fromCharCode(...new Uint8Array(view.buffer.slice(at, at + 4)));

// `orientation` is EXIF's 1 to 8, and is left for the caller to apply.
export async function withoutMetadata(file) {
  const view = new DataView(await file.arrayBuffer());
  const isPng = textAt(view, 0) === "\x89PNG";
  if (!isPng && textAt(view, 8) !== "WEBP") return { plain: file, orientation: 1 };
  const parts = [];
  let [orientation, kept] = [1, 0];
  for (const { name, start, end } of isPng ? pngChunks(view) : webpChunks(view)) {
    const isExif = name.toUpperCase() === "EXIF";
    if (isExif) orientation = orientationIn(new DataView(view.buffer.slice(start + 8, end)));
    if (!isExif && !COLOUR_CHUNKS.includes(name)) continue;
    // A WebP states its whole length, so there the chunk stays, under a name that means nothing.
    parts.push(file.slice(kept, start), isPng ? "" : "JUNK");
    kept = isPng ? end : start + 4;
  }
  return { plain: new Blob([...parts, file.slice(kept)]), orientation };
}

function* pngChunks(view) {
  for (let start = 8, end; start + 8 <= view.byteLength; start = end) {
    end = start + 12 + view.getUint32(start);
    yield { name: textAt(view, start + 4), start, end };
  }
}

function* webpChunks(view) {
  for (let start = 12, end; start + 8 <= view.byteLength; start = end + (end % 2)) {
    end = start + 8 + view.getUint32(start + 4, true);
    yield { name: textAt(view, start), start, end };
  }
}

function orientationIn(exif) {
  const header = textAt(exif, 0) === "Exif" ? 6 : 0;
  const isLittleEndian = textAt(exif, header).startsWith("II");
  const short = (at) => exif.getUint16(at, isLittleEndian);
  try {
    const directory = header + exif.getUint32(header + 4, isLittleEndian);
    for (let entry = 0; entry < short(directory); entry++) {
      const at = directory + 2 + 12 * entry;
      if (short(at) === ORIENTATION_TAG) return short(at + 8);
    }
  } catch {
    // EXIF that is cut short does not spoil the picture.
  }
  return 1;
}
