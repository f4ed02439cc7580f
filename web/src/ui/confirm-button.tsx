// A button for what cannot be undone, which asks first.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { strings } from "../strings";
import { Dialog } from "./dialog";
import { Once } from "./once";
import "./confirm-button.css";

interface Props {
  label: string;
  question: string;
  act(): unknown;
  /** A choice that goes with the answer. */
  children?: ComponentChildren;
}

export function ConfirmButton({ label, question, act, children }: Props) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const confirm = async () => {
    await act();
    close();
  };
  return (
    <>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        {label}
      </button>
      <Dialog class="ruling" title={label} open={asking} close={close}>
        {asking && (
          <>
            <p>{question}</p>
            {children}
            <div class="choices">
              <Once class="button danger" sudden act={confirm}>
                {strings.page.yes}
              </Once>
              <button type="button" class="button" onClick={close}>
                {strings.page.no}
              </button>
            </div>
          </>
        )}
      </Dialog>
    </>
  );
}
