// The foot of a list that comes by pages: loading, empty, failed, or a button for more.

import type { Pages } from "../net/fetched";
import { explain, strings } from "../strings";
import { Problem } from "./errors";

interface Props {
  pages: Pages<unknown>;
  empty: string;
  explained?: typeof explain;
}

export function LoadMore({ pages: { items, refusal, more }, empty, explained = explain }: Props) {
  return (
    <div class="more">
      {!items && !refusal && <p class="loading">{strings.page.loading}</p>}
      {items?.length === 0 && !more && <p class="empty">{empty}</p>}
      <Problem message={refusal && explained(refusal)} />
      {more && (
        <button type="button" class="button" onClick={more}>
          {refusal ? strings.page.retry : strings.page.more}
        </button>
      )}
    </div>
  );
}
