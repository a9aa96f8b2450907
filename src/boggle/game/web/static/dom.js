// Small helpers for the page. Text only ever becomes a text node, so no name or word is markup.

/**
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!element || (kind && !(element instanceof kind))) throw new Error(`the page lacks #${id}`);
  return /** @type {Kind} */ (element);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string | false | null)} children
 */
export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.filter((child) => child !== false && child !== null));
  return element;
}

/**
 * @param {string} className
 * @param {() => void} onClick
 * @param {...(Node | string | false | null)} children
 */
export function button(className, onClick, ...children) {
  const element = make("button", className, ...children);
  element.type = "button";
  element.addEventListener("click", onClick);
  return element;
}

/** Phrases with dots between them. A line breaks after a dot, if it can. @param {string[]} texts */
export function dotted(texts) {
  const last = texts.length - 1;
  return texts.flatMap((text, at) => [
    make("span", "phrase", at < last ? `${text}\u00a0·` : text),
    " ",
  ]);
}

/** Text that a line may break after a slash, rather than within a word. @param {string} text */
export function slashed(text) {
  return text.split("/").flatMap((part, at) => (at ? ["/", make("wbr"), part] : [part]));
}

/** Text for screen readers alone. @param {string} text */
export function spoken(text) {
  return make("span", "unseen", text);
}

/** A screen reader announces each change, so make none in vain.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Play the element's CSS animations again. @param {Element} element */
export function replay(element) {
  element.classList.remove("animated");
  element.getBoundingClientRect();
  element.classList.add("animated");
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** What the server answers, even in refusal, or null if no answer comes. @param {string} address */
export async function fetchJson(address) {
  try {
    return await (await fetch(address)).json();
  } catch {
    return null;
  }
}

/** Storage that a browser may refuse, in which case nothing is remembered.
 * @param {"localStorage" | "sessionStorage"} kind
 * @param {string} key
 */
export function memory(kind, key) {
  let value = "";
  try {
    value = window[kind].getItem(key) ?? "";
  } catch {}
  return {
    get: () => value,
    /** @param {string} text */
    set(text) {
      value = text;
      try {
        window[kind].setItem(key, text);
      } catch {}
    },
  };
}
