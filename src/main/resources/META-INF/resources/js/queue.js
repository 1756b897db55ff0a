import { Failure } from "./api.js";

/** @typedef {() => Promise<void> | void} Action */

/**
 * @typedef {object} Hooks
 * @property {() => void} slow An answer is overdue.
 * @property {(error: unknown, again: () => void) => void} done An action has ended.
 * @property {() => ((interrupted: AbortSignal) => Promise<void>) | null} [idle] Work for when no
 *   action waits. The next action interrupts it.
 */

/** A tap made while waiting longer than this was aimed at a board that is out of date. */
const SLOW_MS = 1000;

/** Runs actions one after another, so that a quick second tap sees the result of the first. */
export class Queue {
  /** @type {{action: Action, firm: boolean}[]} */
  #waiting = [];
  #running = false;
  #slow = false;
  #stopped = false;
  #interruption = new AbortController();

  /**
   * @param {HTMLElement} root It has the class "busy" while there is work.
   * @param {Hooks} hooks
   */
  constructor(root, hooks) {
    this.root = root;
    this.hooks = hooks;
  }

  /**
   * @param {Action} action
   * @param {boolean} [firm] Whether it still holds after a wait, as a tap does not.
   */
  add(action, firm = false) {
    if (this.#slow && !firm) return;
    this.#waiting.push({ action, firm });
    this.#interruption.abort();
    if (!this.#running) this.#run();
  }

  stop() {
    this.#stopped = true;
    this.#interruption.abort();
  }

  async #run() {
    this.#running = true;
    this.root.classList.add("busy");
    let answered = true;
    while (!this.#stopped) {
      const next = this.#waiting.shift();
      const idle = next || !answered ? null : this.hooks.idle?.();
      if (next) answered = await this.#attempt(next.action);
      else if (idle) answered = await this.#fillIn(idle);
      else break;
    }
    this.root.classList.remove("busy");
    this.#running = false;
  }

  /**
   * @param {Action} action
   * @returns {Promise<boolean>} Whether the archive answered, if only to refuse.
   */
  async #attempt(action) {
    const overdue = setTimeout(() => {
      this.#slow = true;
      this.#dropTaps();
      this.hooks.slow();
    }, SLOW_MS);
    const error = await errorOf(action);
    clearTimeout(overdue);
    this.#slow = false;
    if (error instanceof Failure) this.#dropTaps();
    if (!this.#stopped) this.hooks.done(error, () => this.add(action));
    return !(error instanceof Failure);
  }

  /** @param {(interrupted: AbortSignal) => Promise<void>} work */
  async #fillIn(work) {
    this.#interruption = new AbortController();
    const { signal } = this.#interruption;
    const error = await errorOf(() => work(signal));
    if (error && signal.aborted) return true;
    if (!this.#stopped) this.hooks.done(error, () => this.add(() => undefined));
    return !error;
  }

  #dropTaps() {
    this.#waiting = this.#waiting.filter(({ firm }) => firm);
  }
}

/** @param {Action} action */
async function errorOf(action) {
  try {
    await action();
    return null;
  } catch (error) {
    return error;
  }
}
