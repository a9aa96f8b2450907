// Keeps the solver page's state, with undo. The address always holds the present state, and the
// browser keeps the others beside it, so that even a reload can lose nothing.

/** @import { State } from "./solver-state.js" */
import { addressOf, stateAt } from "./solver-address.js";

const MOST_STEPS = 200;
const RETRY_MS = 1000;

export class Store {
  /** @type {{past: State[], present: State, future: State[]}} */
  #states = history.state ?? { past: [], present: stateAt(location.search), future: [] };
  #run = "";
  #retry = 0;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get state() {
    return this.#states.present;
  }

  get canUndo() {
    return this.#states.past.length > 0;
  }

  get canRedo() {
    return this.#states.future.length > 0;
  }

  /** Take a step that can be undone.
   * @param {State} present
   * @param {string} [run] Names edits that make one step when they follow one another.
   */
  edit(present, run = "") {
    if (JSON.stringify(present) === JSON.stringify(this.state)) return;
    const { past } = this.#states;
    const before = run && run === this.#run ? past : [...past, this.state].slice(-MOST_STEPS);
    this.#run = run;
    this.#set(before, present, []);
  }

  /** Complete the last step. @param {State} present */
  amend(present) {
    this.#set(this.#states.past, present, this.#states.future);
  }

  undo() {
    const { past, present, future } = this.#states;
    this.#run = "";
    if (this.canUndo) this.#set(past.slice(0, -1), past[past.length - 1], [present, ...future]);
  }

  redo() {
    const { past, present, future } = this.#states;
    this.#run = "";
    if (this.canRedo) this.#set([...past, present], future[0], future.slice(1));
  }

  /**
   * @param {State[]} past
   * @param {State} present
   * @param {State[]} future
   */
  #set(past, present, future) {
    this.#states = { past, present, future };
    this.#save();
    this.#onChange();
  }

  #save() {
    clearTimeout(this.#retry);
    try {
      history.replaceState(this.#states, "", addressOf(this.state));
    } catch {
      this.#retry = setTimeout(() => this.#save(), RETRY_MS); // Safari allows only so many a minute
    }
  }
}
