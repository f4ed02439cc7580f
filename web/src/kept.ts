// Values that outlast a reload and are shared by all tabs. Where storage is blocked, they last as long as the page.

import { Store } from "./store";

export class Kept<T extends string | null> extends Store<T> {
  private readonly key: string;

  /** `read` turns whatever is stored, or nothing, into a value. */
  constructor(
    name: string,
    private readonly read: (stored: string | null) => T,
  ) {
    super(read(null));
    this.key = `classique.${name}`;
    this.refresh();
    addEventListener("storage", () => this.refresh());
  }

  /** The value, even if another tab has changed it and the news has not come yet. */
  refresh(): T {
    try {
      const stored = localStorage.getItem(this.key);
      if (stored !== null && this.read(stored) !== this.value) super.set(this.read(stored));
    } catch {
      // The value in memory stands in.
    }
    return this.value;
  }

  override set(value: T): void {
    try {
      localStorage.setItem(this.key, value ?? "");
    } catch {
      // As above.
    }
    super.set(value);
  }
}
