// A chat, which can be muted.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { chat } from "../../browser/preferences";
import { useStore } from "../../browser/use-store";
import { serverTime } from "../../net/server-time";
import { nameOf } from "../../strings/names";
import { Problem } from "../../ui/errors";
import { Icon } from "../../ui/icon";
import { ChatPeek, type Line } from "./chat-peek";
import { contacts } from "./contacts";
import { BotTag, NameButton } from "./name";
import { words } from "./words";

const LONGEST = 400;
const COUNTED_FROM = 340;

interface Props {
  lines: Line[];
  /** Resolves to why it was refused, or to null. */
  say(text: string): Promise<string | null>;
  /** Above the lines. */
  hint: string | false;
  /** Shows a new line at the top of the screen while the chat is out of view. */
  peek?: boolean;
}

export function Chat({ lines: all, say, hint, peek }: Props) {
  useStore(contacts.lists);
  // The server sends no more from a blocked player, and this hides what they had said before.
  const lines = all.filter(({ player }) => !contacts.blocks(player.id));
  const [arrived] = useState(serverTime.now());
  const muted = useStore(chat) === "off";
  const log = useRef<HTMLDivElement>(null);
  const atEnd = useRef(true);
  useLayoutEffect(() => {
    if (atEnd.current) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [all, muted]);
  return (
    <section class={muted ? "chat card silent" : "chat card"} aria-label={words.chat.title}>
      <header>
        <h2>{words.chat.title}</h2>
        <button type="button" class="link" onClick={() => chat.set(muted ? "on" : "off")}>
          {muted ? words.chat.unmute : words.chat.mute}
        </button>
      </header>
      {!muted && (
        <>
          <div
            ref={log}
            role="log"
            aria-label={words.chat.title}
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
            tabIndex={0}
            onScroll={({ currentTarget: box }) => {
              atEnd.current = box.scrollHeight - box.scrollTop - box.clientHeight < 30;
            }}
          >
            {hint && <p class="muted">{hint}</p>}
            {lines.map(({ at, player, seat, text }) => (
              <p key={at} class={seat === null ? "line onlooker" : "line"}>
                <NameButton player={player}>
                  <bdi class="speaker">{nameOf(player)}</bdi>
                </NameButton>{" "}
                {player.bot && <BotTag />} <bdi class="said">{text}</bdi>
              </p>
            ))}
          </div>
          <ChatField say={say} />
          {peek && <ChatPeek line={lines.findLast(({ at }) => at > arrived)} log={log} />}
        </>
      )}
    </section>
  );
}

function ChatField({ say }: Pick<Props, "say">) {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string | null>(null);
  // The server counts code points, where `maxLength` would count an emoji twice.
  const length = [...text].length;
  const ready = text.trim() !== "" && length <= LONGEST;
  const send = async (event: Event) => {
    event.preventDefault();
    if (!ready) return;
    setText("");
    const refusal = await say(text);
    setProblem(refusal);
    if (refusal) setText((now) => now || text);
  };
  return (
    <form onSubmit={send}>
      <Problem message={problem} />
      {length >= COUNTED_FROM && (
        <small class={length > LONGEST ? "problem" : "muted"}>{`${length}/${LONGEST}`}</small>
      )}
      <div class="field-row">
        <input
          aria-label={words.chat.write}
          placeholder={words.chat.write}
          aria-invalid={length > LONGEST}
          autocomplete="off"
          enterkeyhint="send"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="icon-button" aria-label={words.chat.send} disabled={!ready}>
          <Icon name="send" />
        </button>
      </div>
    </form>
  );
}
