// Makes an element like a freshly served copy of it, without disturbing focus or typing.

export function morph(shown, fresh) {
  if (shown.nodeType !== Node.ELEMENT_NODE) {
    if (shown.nodeValue !== fresh.nodeValue) shown.nodeValue = fresh.nodeValue;
    return;
  }
  if (shown.hasAttribute("data-keep")) return;
  const { value, checked } = fresh;
  copyAttributes(shown, fresh);
  morphChildren(shown, fresh);
  if (shown.matches("[type=checkbox], [type=radio]")) shown.checked = checked;
  else if (shown.matches("select") || (shown.matches("input, textarea") && !isBeingTypedIn(shown))) {
    shown.value = value;
  }
}

const isBeingTypedIn = (field) => field === document.activeElement && !field.readOnly && field.value !== "" && document.hasFocus();

function copyAttributes(shown, fresh) {
  // What someone unfolded stays unfolded; what they folded opens again only to show an error.
  const keepsFold = shown.matches("details") && !fresh.querySelector(".error:not(:empty)");
  const isOurs = (name) => !(keepsFold && name === "open");
  for (const name of shown.getAttributeNames().filter(isOurs)) {
    if (!fresh.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const name of fresh.getAttributeNames().filter(isOurs)) {
    const value = fresh.getAttribute(name);
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
}

const isSame = (shown, fresh) =>
  shown.nodeName === fresh.nodeName && shown.id === fresh.id && shown.nodeName !== "svg";

function morphChildren(shown, fresh) {
  const old = [...shown.childNodes];
  const wanted = [...fresh.childNodes];
  wanted.forEach((child, index) => {
    if (!old[index]) shown.append(child);
    else if (isSame(old[index], child)) morph(old[index], child);
    else old[index].replaceWith(child);
  });
  old.slice(wanted.length).forEach((child) => child.remove());
}
