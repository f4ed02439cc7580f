// The review's words. They are fetched with its code, and not with the page's other strings.

import { language } from "../../browser/preferences";
import { review as en } from "../../strings/en/review";
import { review as uk } from "../../strings/uk/review";

export const words = { en, uk }[language.value];
