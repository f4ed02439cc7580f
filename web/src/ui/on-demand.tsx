// Pages and parts whose code is fetched when they are first shown, so that a first visit stays small.

import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { session } from "../net/session";
import { strings } from "../strings";
import { ErrorPage, Problem } from "./errors";

const fetched = new WeakMap<object, unknown>();

/** What `load` imports, once it is here. `load` must be the same function on each render. */
export function useImported<T>(load: () => Promise<T>): { imported?: T; failed: boolean } {
  const [settled, setSettled] = useState<object>();
  useEffect(() => {
    const done = () => setSettled(() => load);
    load()
      .then((imported) => fetched.set(load, imported))
      .then(done, done);
  }, [load]);
  return { imported: fetched.get(load) as T | undefined, failed: settled === load && !fetched.has(load) };
}

/** As in `const LivePage = onDemand(async () => (await import("./page")).LivePage)`. */
export function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  Absent: FunctionComponent<{ failed: boolean }> = AbsentPage,
): FunctionComponent<Props> {
  return (props) => {
    const { imported: Loaded, failed } = useImported(load);
    return Loaded ? <Loaded {...props} /> : <Absent failed={failed} />;
  };
}

function AbsentPage({ failed }: { failed: boolean }) {
  return failed ? <Unfetched /> : <main aria-busy="true" aria-label={strings.page.loading} />;
}

/** Stands in for a part of a page. It never reloads by itself, as a game may be on screen. */
export function AbsentPart({ failed }: { failed: boolean }) {
  if (!failed)
    return (
      <p class="loading" aria-busy="true">
        {strings.page.loading}
      </p>
    );
  return (
    <div class="more">
      <Problem message={strings.page.failed} />
      <button type="button" class="button" onClick={reload}>
        {strings.page.retry}
      </button>
    </div>
  );
}

// Only a reload helps: a browser remembers a failed import, and an upgraded server has other files.
const reload = () => location.reload();

function Unfetched() {
  useEffect(() => {
    let wasOffline = session.status.value === "offline";
    return session.status.subscribe((status) => {
      if (status === "online" && wasOffline) reload();
      wasOffline ||= status === "offline";
    });
  }, []);
  return (
    <ErrorPage title={strings.page.failed} why={strings.page.failedWhy}>
      <button type="button" class="button" onClick={reload}>
        {strings.page.retry}
      </button>
    </ErrorPage>
  );
}
