// What is said about a tournament: its organiser's description, and its chat.

import { useStore } from "../../browser/use-store";
import type { TournamentFrame } from "../../net/protocol";
import { session } from "../../net/session";
import { explain } from "../../strings";
import { ConfirmButton } from "../../ui/confirm-button";
import { Problem } from "../../ui/errors";
import { useRequest } from "../../ui/use-request";
import { Written } from "../../ui/written";
import { Chat } from "../players/chat";
import { attendance } from "./attendance";
import { words } from "./words";

export function Description({ tournament: { id, description, organiser } }: { tournament: TournamentFrame }) {
  const me = useStore(session.me);
  const { ask, problem } = useRequest();
  const request = (description: string) => ({ t: "describe", tournament: id, description }) as const;
  const mine = me?.player.id === organiser.id;
  const { label, add, change, remove, reallyRemove } = words.description;
  return (
    <>
      <Written text={description} label={label} editing={mine && { add, change, request }} />
      {me?.moderator && !mine && description && (
        <div>
          <ConfirmButton label={remove} question={reallyRemove} act={() => ask(request(""))} />
          <Problem message={problem} />
        </div>
      )}
    </>
  );
}

export function TournamentChat({ id }: { id: string }) {
  const lines = useStore(attendance).get(id)?.lines ?? [];
  const say = async (text: string) => {
    const answer = await session.ask({ t: "say", tournament: id, text });
    return answer.t === "error" ? explain(answer) : null;
  };
  return <Chat lines={lines} say={say} hint={lines.length === 0 && words.quietChat} />;
}
