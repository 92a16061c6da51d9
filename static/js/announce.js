// Tells screen readers what has changed.

export function announce(text) {
  document.getElementById("status").textContent = text.replace(/\s+/g, " ").trim();
}
