// The question before anything that destroys scores, or ends a round.

/** @import { Facts } from "./text.js" */
import { byId } from "./dom.js";
import { say } from "./text.js";

// The second half of a double tap may land on either answer, so for this long neither takes a tap.
const DEAF_MS = 600;

const dialog = byId("question", HTMLDialogElement);
const yes = byId("yes", HTMLButtonElement);
let deafTimer = 0;

/**
 * @param {{question: string, outcome: string, action: string, facts?: Facts}} keys
 * @param {() => void} onYes
 */
export function ask({ question, outcome, action, facts }, onYes) {
  if (dialog.open) return;
  byId("question-text").textContent = say(question, facts);
  byId("question-outcome").textContent = say(outcome);
  yes.textContent = say(action);
  yes.onclick = onYes;
  setDeaf(true);
  clearTimeout(deafTimer);
  deafTimer = setTimeout(() => setDeaf(false), DEAF_MS);
  dialog.showModal();
}

/** @param {boolean} isDeaf */
function setDeaf(isDeaf) {
  yes.disabled = isDeaf;
  dialog.classList.toggle("deaf", isDeaf);
}
