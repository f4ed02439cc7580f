// A modal dialog with a title and a close button.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { strings } from "../strings";
import { IconButton } from "./icon";
import { path } from "./router";

interface Props {
  title: string;
  class: string;
  open: boolean;
  close(): void;
  children: ComponentChildren;
}

export function Dialog({ title, open, close, children, class: look }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => (open ? dialog.current?.showModal() : dialog.current?.close()), [open]);
  // Some dialogs outlive the page under them, and must not cover the next one.
  useLayoutEffect(() => (open ? path.subscribe(close) : undefined), [open]);
  return (
    <dialog ref={dialog} class={`${look} card`} aria-label={title} onClose={close}>
      <div class="title">
        <h2>{title}</h2>
        <IconButton icon="cross" label={strings.page.close} onClick={close} />
      </div>
      {children}
    </dialog>
  );
}
