// A report to the moderators about somebody in this room or tournament, and then the offer to block them.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useStore } from "../../browser/use-store";
import type { Player } from "../../net/protocol";
import { strings } from "../../strings";
import { Problem } from "../../ui/errors";
import { Once } from "../../ui/once";
import { useRequest } from "../../ui/use-request";
import { contacts } from "../players/contacts";
import { words } from "./words";
import "./player.css";

const LONGEST = 1000;
const COUNTED_FROM = 900;
/** By player. A game that begins closes the form, and must not lose what was written. */
const drafts = new Map<string, string>();

interface Props {
  player: Player;
  place: { room?: string; tournament?: string };
  close(): void;
}

export function ReportForm({ player, place, close }: Props) {
  const [text, setText] = useState(drafts.get(player.id) ?? "");
  const [sent, setSent] = useState(false);
  useLayoutEffect(() => void (sent ? drafts.delete(player.id) : drafts.set(player.id, text)), [sent, text]);
  const { ask, problem, setProblem } = useRequest();
  const first = useRef<HTMLTextAreaElement & HTMLParagraphElement>(null);
  useLayoutEffect(() => first.current?.focus(), [sent]);
  useStore(contacts.lists);
  // The server counts code points, where `maxLength` would count an emoji twice.
  const length = [...text.trim()].length;
  const send = async () => {
    if (length > LONGEST) return setProblem(words.reporting.tooLong(LONGEST));
    setSent(Boolean(await ask({ t: "report", ...place, player: player.id, text: text.trim() })));
  };
  if (sent) {
    const blocked = contacts.blocks(player.id);
    return (
      <div class="reporting">
        <p ref={first} role="status" tabIndex={-1}>
          {words.reporting.sent}
        </p>
        <small class="muted">{blocked ? strings.player.blockedWhy : words.reporting.mayBlock}</small>
        <div class="pair">
          <Once
            key="block"
            class="button"
            act={async () => setProblem(await contacts.change(blocked ? "unblock" : "block", player.id))}
          >
            {blocked ? strings.player.unblock : strings.player.block}
          </Once>
          <button type="button" class="button primary" onClick={close}>
            {words.reporting.done}
          </button>
        </div>
        <Problem message={problem} />
      </div>
    );
  }
  return (
    <div class="reporting">
      <label>
        {words.reporting.what}
        <textarea
          ref={first}
          rows={3}
          aria-invalid={length > LONGEST}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      {length >= COUNTED_FROM && (
        <small class={length > LONGEST ? "problem" : "muted"}>{`${length}/${LONGEST}`}</small>
      )}
      <small class="muted">{words.reporting.explained}</small>
      <Once class="button primary" act={send}>
        {words.reporting.send}
      </Once>
      <Problem message={problem} />
    </div>
  );
}
