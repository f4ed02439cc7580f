// What a guest gets in the place of an organiser's form.

import { strings } from "../../strings";
import { ErrorPage } from "../../ui/errors";
import { Link } from "../../ui/router";

export function NeedsAccount({ title, why }: { title: string; why: string }) {
  return (
    <ErrorPage {...{ title, why }}>
      <Link to="/account" class="button">
        {strings.account.login}
      </Link>
    </ErrorPage>
  );
}
