// What lives as long as the tab does, whichever page it shows.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Catalogue } from "./lobby/catalogue";
import { Seeker } from "./lobby/seeker";
import { Calls } from "./mine/calls";
import { followMine } from "./mine/mine";
import { followNews } from "./mine/news";
import { followDesk } from "./moderation/desk";
import { Session } from "./net/session";
import { go, roomPath } from "./page/route";
import { Contacts } from "./people/contacts";
import { Push } from "./push/push";
import { followNotifications } from "./push/shown";
import { Attendance } from "./tournaments/attendance";

export function startServices() {
  const session = new Session();
  const catalogue = new Catalogue(session);
  const mine = followMine(session);
  const calls = new Calls(mine, session.time);
  const push = new Push(session);
  followNotifications(push, mine);
  const news = followNews(session, mine);
  const seeker = new Seeker(session, mine, catalogue, (room) => calls.busy || go(roomPath(room)));
  const attendance = new Attendance(session, mine);
  const desk = followDesk(session);
  return {
    attendance,
    desk,
    session,
    catalogue,
    mine,
    calls,
    news,
    push,
    seeker,
    contacts: new Contacts(session),
  };
}

export type Services = ReturnType<typeof startServices>;

export const ServicesContext = createContext<Services | null>(null);

// The cast is safe, as the whole page is drawn inside the provider.
export const useServices = () => useContext(ServicesContext) as Services;
