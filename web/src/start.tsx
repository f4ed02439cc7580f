// Starts the client: one session, and the page that the address names.

import { render } from "preact";
import { App } from "./page/app";
import { ignoreSecondClicks } from "./page/second-click";
import { language } from "./preferences";
import { ServicesContext, startServices } from "./services";
import { embedded } from "./site";

document.documentElement.lang = language.value;
if (embedded) {
  import("./embed/page").then(({ Embed }) => render(<Embed />, document.body));
} else {
  ignoreSecondClicks();
  render(
    <ServicesContext.Provider value={startServices()}>
      <App />
    </ServicesContext.Provider>,
    document.body,
  );
}
