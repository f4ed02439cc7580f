// Values that outlast a reload and are shared by all tabs. Where storage is blocked, they last as long as the page.

import { site } from "./site";
import { Store } from "./store";

/** Sites under different paths of one host share its storage. */
const keyOf = (name: string) => `${site.root && `${site.root}/`}classique.${name}`;

/** Leaves a value for the next load of the page in this tab. */
export function leaveInTab(name: string, value: object): void {
  try {
    sessionStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {
    // Storage is blocked, so the value ends with the page.
  }
}

/** A value is given once, so a copy of this tab finds none. */
export function takeFromTab<T>(name: string): T | null {
  try {
    const left = sessionStorage.getItem(keyOf(name));
    sessionStorage.removeItem(keyOf(name));
    return JSON.parse(left ?? "null");
  } catch {
    return null;
  }
}

export class StoredValue<T extends string | null> extends Store<T> {
  private readonly key: string;

  /** `read` turns whatever is stored, or nothing, into a value. */
  constructor(
    name: string,
    private readonly read: (stored: string | null) => T,
  ) {
    super(read(null));
    this.key = keyOf(name);
    this.refresh();
    addEventListener("storage", () => this.refresh());
  }

  /** Reads storage again, in case another tab has changed it and the `storage` event has not come yet. */
  refresh(): T {
    try {
      const stored = localStorage.getItem(this.key);
      if (stored !== null && this.read(stored) !== this.value) super.set(this.read(stored));
    } catch {
      // Storage is blocked, so the value in memory is used.
    }
    return this.value;
  }

  override set(value: T): void {
    try {
      localStorage.setItem(this.key, value ?? "");
    } catch {
      // Storage is blocked, so the value lasts only as long as the page.
    }
    super.set(value);
  }
}
