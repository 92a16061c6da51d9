// The night-race page.

import { copyWithButton } from "./copy.js";
import { makeLive } from "./live-form.js";

const form = document.getElementById("night");
const live = makeLive(form);

live.onClick("[data-copy]", (button) => copyWithButton(button, form.elements.code.value));
live.onClick(".actions a", (link) => location.assign(link.href));
