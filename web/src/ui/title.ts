// The tab's title: the page's subject, unless something elsewhere calls for me.

import { useLayoutEffect } from "preact/hooks";
import { site } from "../browser/site";
import { Store } from "../browser/store";

export const titleAlert = new Store<{ count: number; text: string | null }>({ count: 0, text: null });
let pageSubject: string | null = null;

function write(): void {
  const { count, text } = titleAlert.value;
  const subject = text ?? pageSubject;
  document.title = (count ? `(${count}) ` : "") + (subject ? `${subject} · ${site.name}` : site.name);
}

titleAlert.subscribe(write);

// A layout effect, because a hidden tab runs the other kind late.
export function useTitle(subject: string | null): void {
  useLayoutEffect(() => {
    pageSubject = subject;
    write();
  }, [subject]);
}
