// Makes an element like a freshly served copy of it, without disturbing focus or typing.

// Parts that match the selector `kept` stay as they are, and so does the text in the field `typedIn`.
export function morph(shown, fresh, spared) {
  if (shown.nodeType !== Node.ELEMENT_NODE) {
    if (shown.nodeValue !== fresh.nodeValue) shown.nodeValue = fresh.nodeValue;
    return;
  }
  if (shown.matches(spared.kept)) return;
  const { value, checked } = fresh;
  copyAttributes(shown, fresh);
  morphChildren(shown, fresh, spared);
  const isBeingTypedIn = shown === spared.typedIn && shown === document.activeElement && shown.value !== "";
  if (shown.matches("[type=checkbox], [type=radio]")) shown.checked = checked;
  else if (shown.matches("select, input, textarea") && !isBeingTypedIn && shown.value !== value) shown.value = value;
}

function copyAttributes(shown, fresh) {
  // What someone unfolded stays unfolded; what they folded opens again only for an error or a new question.
  const asksAnew = fresh.hasAttribute("data-asks") && !shown.hasAttribute("data-asks");
  const keepsFold = shown.matches("details") && !asksAnew && !fresh.querySelector(".error:not(:empty)");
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

function morphChildren(shown, fresh, spared) {
  const old = [...shown.childNodes];
  const wanted = [...fresh.childNodes];
  wanted.forEach((child, index) => {
    if (!old[index]) shown.append(child);
    else if (isSame(old[index], child)) morph(old[index], child, spared);
    else old[index].replaceWith(child);
  });
  old.slice(wanted.length).forEach((child) => child.remove());
}
