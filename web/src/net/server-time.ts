// The server's time, as the page's connection or an embed's polling has learned it.

import { ServerTime } from "./client/server-time";

export const serverTime = new ServerTime();
