// Starts the client: the session, what follows it on every page, and the page that the address names.

import { render } from "preact";
import { catalogue } from "./lobby/catalogue";
import { seeker } from "./lobby/seeker";
import { calls } from "./mine/calls";
import { followMine } from "./mine/mine";
import { followNews } from "./mine/news";
import { followDesk } from "./moderation/desk";
import { session } from "./net/session";
import { App } from "./page/app";
import { ignoreSecondClicks } from "./page/second-click";
import { language } from "./preferences";
import { push } from "./push/push";
import { followNotifications } from "./push/shown";
import { embedded } from "./site";
import { attendance } from "./tournaments/attendance";

document.documentElement.lang = language.value;
if (embedded) {
  import("./embed/page").then(({ Embed }) => render(<Embed />, document.body));
} else {
  ignoreSecondClicks();
  session.start();
  session.onEachConnection(() => catalogue.load());
  followMine();
  calls.start();
  push.start();
  followNotifications();
  followNews();
  seeker.start();
  attendance.start();
  followDesk();
  render(<App />, document.body);
}
