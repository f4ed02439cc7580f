// Lists the English, and whatever is cut off or broken in mid-word, on the screen, or in its open dialog.
(allowed) => {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const pen = document.createElement("canvas").getContext("2d");
  const found = new Set();
  const read = (text) => {
    if (/[a-z]{3,}/i.test(text?.replace(new RegExp(allowed, "g"), "") ?? "")) found.add(`English: ${text}`);
  };
  const overflows = (element, text) => {
    const { font, paddingLeft, paddingRight } = getComputedStyle(element);
    const arrow = element.matches("select") ? 20 : 0;
    pen.font = font;
    const room = element.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - arrow;
    return pen.measureText(text).width > room;
  };
  const isClipped = (node) => {
    const range = new Range();
    range.selectNodeContents(node);
    const { left, right } = range.getBoundingClientRect();
    for (let around = node.parentElement; around; around = around.parentElement) {
      const { overflowX, display } = getComputedStyle(around);
      // A strip that is meant to be scrolled sideways.
      if (overflowX === "auto" && !around.matches("dialog, [role=log]")) return false;
      const bounds = overflowX !== "visible" || around.matches("html, .button, .tile, .card, h1, h2");
      const box = around.getBoundingClientRect();
      if (bounds && display !== "inline" && (left < box.left - 1 || right > box.right + 1)) return true;
    }
    return false;
  };
  const brokenWords = (node) =>
    [...node.data.matchAll(/\p{L}+/gu)].filter(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      return range.getClientRects().length > 1;
    });

  read(document.title);
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth) found.add("Too wide");
  for (const element of scope.querySelectorAll("*")) {
    if (!element.checkVisibility() || element.closest("button[lang], .opening")) continue;
    for (const name of ["aria-label", "title", "placeholder"]) read(element.getAttribute(name));
    for (const node of element.childNodes) {
      if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) continue;
      read(node.data);
      if (element.closest(".spoken")) continue;
      if (isClipped(node)) found.add(`Cut off: ${node.data}`);
      for (const [word] of brokenWords(node)) found.add(`Broken: ${word}`);
    }
    for (const { text } of element.matches("select") ? element.options : []) {
      read(text);
      if (overflows(element, text)) found.add(`Cut off: ${text}`);
    }
    if (element.matches("input:not([type=checkbox], [type=radio], [type=range])")) {
      // An example of a position is longer than any field.
      const hint = /[а-я]/.test(element.placeholder) ? element.placeholder : "";
      const least = element.type === "number" ? "0000" : "0".repeat(14);
      if (overflows(element, least) || overflows(element, hint)) found.add(`Narrow: ${element.outerHTML}`);
    }
  }
  return [...found];
}
