// Lists what the selectors match that cannot be seen whole without scrolling, and those that match nothing.
async ([needed, ifThere]) => {
  // A change of size is observed in one frame, and answered in the next.
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const spotsIn = ({ left, top, right, bottom, width, height }) => {
    const [across, down] = [left + width / 2, top + height / 2];
    return [[across, down], [across, top + 2], [across, bottom - 2], [left + 2, down], [right - 2, down]];
  };
  const isSeen = (element) =>
    element.checkVisibility() &&
    [...element.getClientRects()].flatMap(spotsIn).every((spot) => element.contains(document.elementFromPoint(...spot)));
  const all = (selector) => [...document.querySelectorAll(selector)];
  return [
    ...(scrollY > 0 ? ["Scrolled"] : []),
    ...needed.filter((selector) => all(selector).length === 0).map((selector) => `Missing: ${selector}`),
    ...all([...needed, ifThere].join())
      .filter((element) => !isSeen(element))
      .map(({ className, textContent }) => `Out of sight: ${className} ${textContent.slice(0, 30)}`),
  ];
}
