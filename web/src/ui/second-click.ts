// The second half of a double click or tap does nothing, whatever has taken the button's place by then.

const COVERED_MS = 500;

/** On a board, in its replay and from mistake to mistake, clicks come in runs. */
const isSingleUse = (target: EventTarget | null) =>
  target instanceof Element && target.closest("button, a") && !target.closest(".board, .replay, .onward");

/** Taps are not counted as clicks are, so the spot is also covered for a moment, by second-click.css. */
export function ignoreSecondClicks(): void {
  const root = document.documentElement;
  let timer = 0;
  const cover = ({ clientX, clientY }: MouseEvent) => {
    root.style.setProperty("--clicked-at", `${clientY}px auto auto ${clientX}px`);
    root.classList.add("clicked");
    clearTimeout(timer);
    timer = setTimeout(() => root.classList.remove("clicked"), COVERED_MS);
  };
  const isOnCover = ({ target }: Event) =>
    target instanceof Element && target.matches(".clicked :is(body, dialog)");

  const onClick = (event: MouseEvent) => {
    const single = isSingleUse(event.target);
    if (isOnCover(event) || (single && event.detail > 1)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (single && event.detail === 1) cover(event);
  };
  addEventListener("click", onClick, { capture: true });
  // A press on the cover must not take the focus from where the first click has put it.
  addEventListener("mousedown", (event) => isOnCover(event) && event.preventDefault());
}
