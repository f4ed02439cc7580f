// A field for a list of names, with those whom the server reads in it. Whoever is not entered stays there.

import { useEffect, useState } from "preact/hooks";
import type { Player, TournamentFrame } from "../../net/protocol";
import { session } from "../../net/session";
import { explain } from "../../strings";
import { Problem } from "../../ui/errors";
import { Name } from "../../ui/name";
import { Once } from "../../ui/once";
import { namesOf } from "./describe";
import { words } from "./wooden-words";

const TYPING_MS = 250;
/** A request has 16 KB. */
const MOST_BYTES = 16_000;

interface Props {
  tournament: TournamentFrame;
  text: string;
  setText(text: string): void;
}

interface Listed {
  players: Player[];
  problem: string | null;
}

interface Read {
  text: string;
  entrants: Listed[];
  problem: string | null;
}

async function read(tournament: string, text: string): Promise<Read> {
  const none = (problem: string | null) => ({ text, entrants: [], problem });
  if (!text.trim()) return none(null);
  if (new Blob([text]).size > MOST_BYTES) return none(words.tooLong);
  const answer = await session.askAcrossConnections({ t: "read_names", tournament, text });
  if (answer.t === "error") return none(explain(answer));
  const entrants = answer.entrants.map(({ players, problem }) => ({
    players,
    problem: problem && explain({ t: "error", ...problem }),
  }));
  return entrants.length > 0 ? { text, entrants, problem: null } : none(words.noNames);
}

function requestFor(tournament: string, { players: [first, second] }: Listed) {
  return {
    t: "enter",
    tournament,
    ...(first?.by_name ? { name: first.name } : { player: first?.id }),
    ...(second?.by_name ? { partner_name: second.name } : { partner: second?.id }),
  } as const;
}

export function PastedNames({ tournament: { id, pairs }, text, setText }: Props) {
  const [found, setFound] = useState<Read>({ text: "", entrants: [], problem: null });
  const [entering, setEntering] = useState(false);
  useEffect(() => {
    if (entering) return;
    let wanted = true;
    const timer = setTimeout(() => read(id, text).then((fresh) => wanted && setFound(fresh)), TYPING_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [text, entering]);
  const enter = async () => {
    setEntering(true);
    const { entrants } = found.text === text ? found : await read(id, text);
    const left: Listed[] = [];
    for (const each of entrants) {
      const answer = each.problem ? null : await session.askWithRetries(() => requestFor(id, each));
      if (answer?.t !== "ok") left.push({ ...each, problem: answer ? explain(answer) : each.problem });
    }
    const rest = left.map(({ players }) => players.map(({ name }) => name).join(" / ")).join("\n");
    if (entrants.length > 0) setText(rest);
    setFound({ text: rest, entrants: left, problem: null });
    setEntering(false);
  };
  const count = found.entrants.filter(({ problem }) => !problem).length;
  return (
    <>
      <textarea
        aria-label={words.names}
        placeholder={pairs ? words.pairsHint : words.namesHint}
        rows={4}
        spellcheck={false}
        readOnly={entering}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {count > 0 && (
        <Once class="button primary" act={enter}>
          {words.enter(count)}
        </Once>
      )}
      <Problem message={found.problem} />
      <div class="listed">
        <ul class="read-names rows">
          {found.entrants.map(({ players, problem }, index) => (
            <li key={index}>
              <p class="player">
                <Name text={namesOf(players)} />
                {players.some(({ account }) => account) && <span class="tag">{words.member}</span>}
              </p>
              {problem && <small class="problem">{problem}</small>}
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}
