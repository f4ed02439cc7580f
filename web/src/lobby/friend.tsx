// The form that opens a private table, whose link goes to a friend.

import { useState } from "preact/hooks";
import { clockWords, joinWords, tableOf } from "../boards/describe";
import { games } from "../boards/registry";
import type { Session } from "../net/session";
import { Problem } from "../page/notice";
import { go, roomPath } from "../page/route";
import { useStore } from "../store";
import { strings } from "../strings";

const words = strings.friend;
const GAMES = [...games];
const START = { game: 0, preset: 2, side: 0 };

export function FriendForm({ session }: { session: Session }) {
  const [choice, setChoice] = useState(START);
  const [asking, setAsking] = useState(false);
  const [problem, setProblem] = useState<string>();
  const online = useStore(session.link) === "online";
  const [name, game] = GAMES[choice.game] ?? [];
  const preset = game?.presets[choice.preset];
  if (!name || !game || !preset) return null;
  const sides = game.seatNames(preset);

  const create = async (event: Event) => {
    event.preventDefault();
    setAsking(true);
    // The first choice of side is "random", and the seats follow it.
    const seat = choice.side === 0 ? Math.floor(Math.random() * sides.length) : choice.side - 1;
    const answer = await session.ask({ t: "create", ...tableOf(name, preset), seat, private: true });
    setAsking(false);
    if (answer.t === "ok") go(roomPath(answer.room));
    else setProblem(answer.message);
  };
  return (
    <form class="card" onSubmit={create}>
      <Choice
        label={words.game}
        names={GAMES.map(([, each]) => each.title)}
        chosen={choice.game}
        choose={(index) => setChoice({ ...START, game: index })}
      />
      <Choice
        label={words.clock}
        names={game.presets.map((each) => joinWords(clockWords(each.clock), each.name))}
        chosen={choice.preset}
        choose={(index) => setChoice({ ...choice, preset: index })}
      />
      <Choice
        label={words.seat}
        names={[words.random, ...sides]}
        chosen={choice.side}
        choose={(index) => setChoice({ ...choice, side: index })}
      />
      <button type="submit" class="button primary" disabled={asking || !online}>
        {words.create}
      </button>
      <Problem message={problem} />
    </form>
  );
}

function Choice(props: { label: string; names: string[]; chosen: number; choose(index: number): void }) {
  return (
    <label>
      <span>{props.label}</span>
      <select value={props.chosen} onChange={(event) => props.choose(event.currentTarget.selectedIndex)}>
        {props.names.map((name, index) => (
          <option key={name} value={index}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
