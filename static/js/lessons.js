// The lesson page is the teacher's page, with lists.

import { watchChips } from "./form/chips.js";
import { live } from "./maker.js";
import { keepOwnQuestions } from "./own-questions.js";

watchChips(live.form);
keepOwnQuestions(live);
