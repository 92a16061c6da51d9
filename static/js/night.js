// The night-race page.

import { copyWithButton } from "./copy.js";
import { makeActions } from "./form/actions.js";
import { makeLive } from "./form/live.js";

const form = document.getElementById("night");

makeActions(makeLive(form)).onClick("[data-copy]", (button) => copyWithButton(button, form.elements.code.value));
