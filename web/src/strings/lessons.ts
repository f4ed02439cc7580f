// The rules of the four games, in the visitor's language.

import { language } from "../browser/preferences";
import { lessons as en } from "./en/lessons";
import { lessons as uk } from "./uk/lessons";

export const lessonWords = { en, uk }[language.value];
