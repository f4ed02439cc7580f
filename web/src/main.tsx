// Starts the client: one session, and the page that the address names.

import { render } from "preact";
import { Session } from "./net/session";
import { App } from "./page/app";
import { language } from "./preferences";

document.documentElement.lang = language.value;
render(<App session={new Session()} />, document.body);
