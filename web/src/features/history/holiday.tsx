// My holiday, which stops my clocks in slow games: taking one, and ending it early.

import { useEffect, useState } from "preact/hooks";
import type { OwnHoliday } from "../../net/generated/answers";
import { session } from "../../net/session";
import { ConfirmButton } from "../../ui/confirm-button";
import { Problem } from "../../ui/errors";
import { Choice } from "../../ui/fields";
import { Fold } from "../../ui/fold";
import { useRequest } from "../../ui/use-request";
import { words } from "./words";

const USUAL_DAYS = 7;

export function Holiday() {
  const [own, setOwn] = useState<OwnHoliday>();
  const [wish, setWish] = useState(USUAL_DAYS);
  const { ask, problem } = useRequest();
  useEffect(() => {
    const read = async () => {
      const answer = await session.askWithRetries(() => ({ t: "holiday" }));
      if (answer.t === "ok") setOwn(answer);
    };
    const stops = [
      session.onEachConnection(read),
      session.listen((frame) => frame.t === "changed" && read()),
    ];
    return () => stops.map((stop) => stop());
  }, []);
  const take = async (days: number) => {
    const answer = await ask({ t: "holiday", days });
    if (answer) setOwn(answer);
  };
  const days = Math.min(wish, own?.left ?? 0);
  const { holiday } = words;
  return (
    <Fold
      class="holiday-form"
      folded
      summary={<strong>{own?.until ? holiday.until(own.until) : words.holiday.title}</strong>}
    >
      {own && (
        <div class="stack">
          <p class="muted">
            {holiday.explained} {holiday.left(own.left)}
          </p>
          {own.until ? (
            <ConfirmButton key="end" label={holiday.end} question={holiday.reallyEnd} act={() => take(0)} />
          ) : (
            days > 0 && (
              <>
                <Choice
                  label={holiday.length}
                  names={Array.from({ length: own.left }, (_, index) => holiday.days(index + 1))}
                  chosen={days - 1}
                  choose={(index) => setWish(index + 1)}
                />
                <ConfirmButton
                  key="take"
                  label={holiday.take}
                  question={holiday.reallyTake(days)}
                  act={() => take(days)}
                />
              </>
            )
          )}
          <Problem message={problem} />
        </div>
      )}
    </Fold>
  );
}
