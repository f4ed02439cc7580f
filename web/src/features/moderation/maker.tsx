// A form that makes one thing at a time, and says why if it cannot.

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { explainInvalid } from "../../strings";
import { Problem } from "../../ui/errors";
import { useModeratorRequest } from "./dashboard";

interface Props {
  label: string;
  make(ask: ReturnType<typeof useModeratorRequest>["ask"], form: HTMLFormElement): Promise<void>;
  children: ComponentChildren;
}

export function Maker({ label, make, children }: Props) {
  const { ask, problem, setProblem } = useModeratorRequest();
  const busy = useRef(false);
  const submit = async (form: HTMLFormElement) => {
    const fault = explainInvalid(form);
    if (fault) return setProblem(fault);
    if (busy.current) return;
    busy.current = true;
    await make(ask, form);
    busy.current = false;
  };
  return (
    <form
      class="code-form card"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget);
      }}
    >
      {children}
      <button type="submit" class="button primary">
        {label}
      </button>
      <Problem message={problem} />
    </form>
  );
}
