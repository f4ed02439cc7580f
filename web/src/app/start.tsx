// Starts the client: the session, what follows it on every page, and the page that the address names.

import { render } from "preact";
import { language } from "../browser/preferences";
import { embedded } from "../browser/site";
import { catalogue } from "../features/games/catalogue";
import { alerts } from "../features/mine/alerts";
import { stayAwake } from "../features/mine/awake";
import { followMine } from "../features/mine/mine";
import { missed } from "../features/mine/missed";
import { followNews } from "../features/mine/news";
import { followDashboard } from "../features/moderation/dashboard";
import { followNotifications } from "../features/push/notifications";
import { push } from "../features/push/push";
import { seeker } from "../features/setup/seeker";
import { attendance } from "../features/tournaments/attendance";
import { session } from "../net/session";
import { keepSpareToken } from "../net/spare-token";
import { ignoreSecondClicks } from "../ui/second-click";
import { App } from "./app";

document.documentElement.lang = language.value;
if (embedded) {
  import("./embeds").then(({ Embed }) => render(<Embed />, document.body));
} else {
  ignoreSecondClicks();
  keepSpareToken().then(() => session.start());
  session.onEachConnection(() => catalogue.load());
  followMine();
  stayAwake();
  alerts.start();
  missed.start();
  push.start();
  followNotifications();
  followNews();
  seeker.start();
  attendance.start();
  followDashboard();
  render(<App />, document.body);
}
