// The games of a file that were left out, each with its cause, and the choice of a variant where that helps.

import { variantWords } from "../../boards/describe";
import { games } from "../../boards/registry";
import type { SkippedGame } from "../../net/generated/imports";
import { explain } from "../../strings";
import { words } from "./words";

const MOST_SHOWN = 100;
const isOpen = ({ key }: SkippedGame) => key === "import.several_variants";

export function Outcome({ skipped, again }: { skipped: SkippedGame[]; again(variant: string): void }) {
  const draughts = games.get("draughts");
  const variants = new Set(
    skipped.filter(isOpen).flatMap(({ details }) => String(details.names).split(", ")),
  );
  const faulty = skipped.filter((each) => !isOpen(each));
  return (
    <>
      {draughts && variants.size > 0 && (
        <fieldset class="ways">
          <legend>{words.whichVariant}</legend>
          {[...variants].map((variant) => (
            <button key={variant} type="button" class="button" onClick={() => again(variant)}>
              {variantWords(draughts, variant)}
            </button>
          ))}
        </fieldset>
      )}
      {faulty.length > 0 && (
        <div class="left-out" role="alert">
          <strong>{words.skipped(faulty.length)}</strong>
          <ul>
            {faulty.slice(0, MOST_SHOWN).map(({ game, part, move, key, details, message }) => (
              <li key={game}>
                {[words.game(game), part && words.part(part), move && words.move(move)]
                  .filter(Boolean)
                  .join(", ")}
                {": "}
                {explain({
                  t: "error",
                  code: "bad_request",
                  key,
                  details,
                  message: causeIn(message, move, part),
                })}
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}

/** The server's message begins with the place, which the page has named already. */
function causeIn(message: string, move: SkippedGame["move"], part: SkippedGame["part"]): string {
  const place = move ? `move ${move}: ` : part ? "match: " : "";
  return message.slice(message.indexOf(place) + place.length);
}
