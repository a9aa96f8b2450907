/** @type {Record<string, (buttons: HTMLElement[], at: number) => HTMLElement | undefined>} */
const MOVES = {
  ArrowLeft: (buttons, at) => buttons[at - 1],
  ArrowRight: (buttons, at) => buttons[at + 1],
  ArrowUp: (buttons, at) => onNextLine(buttons[at], buttons.slice(0, at).reverse()),
  ArrowDown: (buttons, at) => onNextLine(buttons[at], buttons.slice(at + 1)),
  Home: (buttons) => buttons[0],
  End: (buttons) => buttons.at(-1),
};

/**
 * Make the buttons of a list one stop for the Tab key, within which the arrows, Home and End move.
 * Call it once: it follows the items that come and go.
 * @template {HTMLElement} List
 * @param {List} list
 */
export function oneTabStop(list) {
  const buttons = () => [...list.querySelectorAll("button")];
  /** @type {EventTarget | null} */
  let visited = null;

  function settle() {
    const all = buttons();
    const stop = all.find((each) => each === visited) ?? all[0];
    for (const each of all) each.tabIndex = each === stop ? 0 : -1;
  }

  list.addEventListener("focusin", ({ target }) => {
    visited = target;
    settle();
  });
  list.addEventListener("keydown", (event) => {
    const all = buttons();
    const at = all.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    if (at < 0 || !(event.key in MOVES) || event.altKey || event.metaKey) return;
    event.preventDefault();
    MOVES[event.key](all, at)?.focus();
  });
  new MutationObserver(settle).observe(list, { childList: true });
  settle();
  return list;
}

/** The nearest button on the first line of `others` that is not the line of `start`.
 * @param {HTMLElement} start
 * @param {HTMLElement[]} others
 */
function onNextLine(start, others) {
  const top = (/** @type {HTMLElement} */ each) => each.offsetTop;
  const gap = (/** @type {HTMLElement} */ each) => Math.abs(each.offsetLeft - start.offsetLeft);
  const next = others.find((each) => top(each) !== top(start));
  const line = others.filter((each) => next && top(each) === top(next));
  return line.sort((one, other) => gap(one) - gap(other))[0];
}
