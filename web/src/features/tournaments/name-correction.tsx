// A field in which the organiser corrects a name. For a moderator, a member's name gives their account.

import { useState } from "preact/hooks";
import type { Player } from "../../net/protocol";
import { Problem } from "../../ui/errors";
import { useRequest } from "../../ui/use-request";
import { words } from "./wooden-words";

export function NameCorrection(props: { tournament: string; player: Player; done(): void }) {
  const { tournament, player, done } = props;
  const [text, setText] = useState(player.name);
  const { ask, problem } = useRequest();
  const correct = async (event: SubmitEvent) => {
    event.preventDefault();
    const read = await ask({ t: "read_names", tournament, text });
    const member = read?.entrants[0]?.players.find(({ account }) => account);
    const who = member ? { player: member.id } : { name: text };
    if (read && (await ask({ t: "enter", tournament, instead: player.id, ...who }))) done();
  };
  return (
    <form onSubmit={correct}>
      <div class="field-row">
        <input
          aria-label={words.rightName(player.name)}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="button">
          {words.correct}
        </button>
      </div>
      <Problem message={problem} />
    </form>
  );
}
