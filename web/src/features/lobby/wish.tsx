// The games of which I want to be told when somebody wants to play.

import { useState } from "preact/hooks";
import { games } from "../../boards/registry";
import { useStore } from "../../browser/use-store";
import { session } from "../../net/session";
import { explain } from "../../strings";
import { list } from "../../strings/grammar";
import { Dialog } from "../../ui/dialog";
import { Problem } from "../../ui/errors";
import { Tick } from "../../ui/fields";
import { mine } from "../mine/mine";
import { PushSwitch } from "../push/controls";
import { words } from "./wish-words";
import "./wish.css";

export function Wish() {
  const [open, setOpen] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const own = useStore(mine);
  /** It stands until the server has answered it, and a `mine` that was asked after that has come. */
  const [ticked, setTicked] = useState<{ games: string[]; answered: number } | null>(null);
  const wish = ticked && ticked.answered > (own?.asked ?? 0) ? ticked.games : (own?.wish ?? []);

  const change = async (games: string[]) => {
    const sent = { games, answered: Number.POSITIVE_INFINITY };
    setTicked(sent);
    const answer = await session.ask({ t: "wish", games });
    setProblem(answer.t === "error" ? explain(answer) : null);
    const settled = answer.t === "ok" ? { games, answered: performance.now() } : null;
    setTicked((last) => (last === sent ? settled : last));
  };

  const titles = wish.map((name) => games.get(name)?.words.title ?? name);
  return (
    <>
      <button type="button" class="link wish" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {wish.length > 0 ? words.chosen(list(titles)) : words.title}
      </button>
      <Dialog class="wishes" title={words.title} open={open} close={() => setOpen(false)}>
        {open && own && (
          <>
            {[...games].map(([name, game]) => (
              <Tick
                key={name}
                label={game.words.title}
                checked={wish.includes(name)}
                change={(on) => change(on ? [...wish, name] : wish.filter((each) => each !== name))}
              />
            ))}
            <Problem message={problem} />
            <p class="muted">{words.terms}</p>
            <PushSwitch />
          </>
        )}
      </Dialog>
    </>
  );
}
