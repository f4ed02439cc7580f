// Values that outlast a reload and are shared by all tabs. Where storage is blocked, they last as long as the page.

import { site } from "./site";
import { Store } from "./store";

export class StoredValue<T extends string | null> extends Store<T> {
  private readonly key: string;

  /** `read` turns whatever is stored, or nothing, into a value. */
  constructor(
    name: string,
    private readonly read: (stored: string | null) => T,
  ) {
    super(read(null));
    // Sites under different paths of one host share its storage.
    this.key = `${site.root && `${site.root}/`}classique.${name}`;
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
