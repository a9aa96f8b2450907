// What a player has done, kept in the browser. Every later release must read it: the manual gives
// the format. Moves only ever grow, so the records of two tabs merge, and neither loses a word.

/**
 * @typedef {{found: string[], revealed: string[], hints_used: number, hinted: string | null,
 *   answers_shown: boolean, streak_day: string | null}} Moves
 */

const VERSION = 1;
/** @type {Moves} */
const NO_MOVES = {
  found: [],
  revealed: [],
  hints_used: 0,
  hinted: null,
  answers_shown: false,
  streak_day: null,
};

export class Store {
  /** False once the browser has refused to keep something. */
  isKeeping = true;
  /** What this tab has done, whether or not it was kept. @type {Map<string, Moves>} */
  #own = new Map();
  #prefix;
  #onChange;

  /**
   * @param {string | null} place The collection's name. Without one it goes by the page's address,
   *   which hosts also serve without its ending.
   * @param {() => void} onChange
   */
  constructor(place, onChange) {
    this.#prefix = `boggle-puzzle:${place ?? location.pathname.replace(/(\/index)?\.html?$|\/$/, "")}#`;
    this.#onChange = onChange;
    this.#attempt(() => {
      localStorage.setItem("boggle-puzzle-trial", "1");
      localStorage.removeItem("boggle-puzzle-trial");
    });
    addEventListener("storage", ({ key, newValue }) => {
      if (!key?.startsWith(this.#prefix) || !newValue) return;
      const id = key.slice(this.#prefix.length);
      // If two tabs wrote at once, one wrote over the other.
      if (this.#own.has(id)) this.add(id, {});
      else onChange();
    });
  }

  /** @param {string} id */
  moves(id) {
    return merged(this.#stored(id) ?? NO_MOVES, this.#own.get(id) ?? NO_MOVES);
  }

  /**
   * @param {string} id
   * @param {Partial<Moves>} more
   */
  add(id, more) {
    const moves = merged(this.moves(id), { ...NO_MOVES, ...more });
    this.#own.set(id, moves);
    if ((this.#stored(id)?.version ?? 0) > VERSION) this.isKeeping = false;
    else {
      const record = JSON.stringify({ version: VERSION, ...moves });
      this.#attempt(() => localStorage.setItem(this.#prefix + id, record));
    }
    this.#onChange();
  }

  /** The days that count for the streak, even of puzzles that the page no longer has. */
  streakDays() {
    const ids = [...this.#own.keys()];
    this.#attempt(() => {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix));
      ids.push(...keys.map((key) => key.slice(this.#prefix.length)));
    });
    return new Set(ids.map((id) => this.moves(id).streak_day));
  }

  /**
   * @param {string} id
   * @returns {(Moves & {version: number}) | null}
   */
  #stored(id) {
    try {
      const record = { ...NO_MOVES, ...JSON.parse(localStorage.getItem(this.#prefix + id) ?? "") };
      return [record.found, record.revealed].every(Array.isArray)
        ? record
        : { ...NO_MOVES, version: record.version };
    } catch {
      return null;
    }
  }

  /** @param {() => void} action */
  #attempt(action) {
    try {
      action();
    } catch {
      this.isKeeping = false;
    }
  }
}

/**
 * @param {Moves} one
 * @param {Moves} other
 * @returns {Moves}
 */
function merged(one, other) {
  const found = new Set([...one.found, ...other.found]);
  const revealed = new Set([...one.revealed, ...other.revealed]);
  const { hints_used, hinted } = other.hints_used > one.hints_used ? other : one;
  return {
    found: [...found],
    revealed: [...revealed].filter((word) => !found.has(word)),
    hints_used,
    hinted,
    answers_shown: one.answers_shown || other.answers_shown,
    streak_day: one.streak_day ?? other.streak_day,
  };
}
