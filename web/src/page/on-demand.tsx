// Pages whose code is fetched when they are first shown, so that a first visit stays small.

import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useServices } from "../services";
import { strings } from "../strings";
import { ErrorPage } from "./notice";

const words = strings.page;

/** As in `const LivePage = onDemand(async () => (await import("../watching/live")).LivePage)`. */
export function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  return (props) => {
    const [outcome, setOutcome] = useState<"loaded" | "failed">();
    useEffect(() => {
      load().then(
        (page) => {
          Loaded = page;
          setOutcome("loaded");
        },
        () => setOutcome("failed"),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return outcome === "failed" ? <Unfetched /> : <main aria-busy="true" aria-label={words.loading} />;
  };
}

// Only a reload helps: a browser remembers a failed import, and an upgraded server has other files.
function Unfetched() {
  const { session } = useServices();
  const reload = () => location.reload();
  useEffect(() => {
    let wasOffline = session.status.value === "offline";
    return session.status.subscribe((status) => {
      if (status === "online" && wasOffline) reload();
      wasOffline ||= status === "offline";
    });
  }, []);
  return (
    <ErrorPage title={words.failed} why={words.failedWhy}>
      <button type="button" class="button" onClick={reload}>
        {words.retry}
      </button>
    </ErrorPage>
  );
}
