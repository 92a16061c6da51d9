const COLOURS = ["#e0261c", "#15933f", "#1f6feb", "#e8a400", "#a347d1"];
const PIECES = 60;
const DURATION = 1600;

export function throwConfetti(parent) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const layer = Object.assign(document.createElement("div"), { className: "confetti" });
  parent.append(layer);
  for (let number = 0; number < PIECES; number++) {
    const piece = layer.appendChild(document.createElement("i"));
    piece.style.background = COLOURS[number % COLOURS.length];
    const [x, y] = [(Math.random() - 0.5) * parent.clientWidth, -Math.random() * parent.clientHeight];
    piece.animate(
      [{ opacity: 1, offset: 0.7 }, { opacity: 0, translate: `${x}px ${y}px`, rotate: `${Math.random() * 3}turn` }],
      { duration: DURATION, easing: "ease-out", fill: "forwards" },
    );
  }
  setTimeout(() => layer.remove(), DURATION);
}
