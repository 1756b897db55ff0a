import { button } from "./dom.js";
import { keyOf, storedDrafts } from "./draft-store.js";

/** @import { Draft } from "./draft-store.js" */

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control */

const NEVER_KEPT =
  "[name=csrf-token], [name=once], [name=agreed], [type=radio], [type=file], [data-filler]";
const TAB = "tabularium-tab";
const LAST_SENT = "tabularium-last-sent";

/** Keeps what is typed in a form in this browser, until the server has taken it. */
export class DraftKeeper {
  #key = "";
  #stored = false;
  #sent = false;

  /**
   * @param {HTMLFormElement} form
   * @param {(counts: (name: string) => number) => void} [makeRows] Gives each list as many rows as a draft has.
   */
  constructor(form, makeRows) {
    this.form = form;
    this.makeRows = makeRows;
    this.address = location.pathname + location.search;
    // A page that answers a form shows typing that is saved nowhere.
    this.answer = "answer" in document.documentElement.dataset;
    this.untouched = JSON.stringify(this.#cells());
    try {
      this.#begin();
    } catch {
      // The browser stores nothing, so it can only ask before the page is left.
    }
    form.addEventListener("input", () => this.#keep());
    form.addEventListener("submit", () => this.#sending());
    form.querySelector("[data-discards]")?.addEventListener("click", () => this.#discard());
    // Another tab may have taken the draft over.
    window.addEventListener("pagehide", () => this.#sent || this.#keep());
    window.addEventListener("beforeunload", (event) => {
      if (this.holdsTyping() && !this.#stored && !this.#sent) event.preventDefault();
    });
  }

  holdsTyping() {
    return this.answer || JSON.stringify(this.#cells()) !== this.untouched;
  }

  #begin() {
    if (this.answer) {
      const last = JSON.parse(sessionStorage.getItem(LAST_SENT) ?? "{}");
      const same = last.action === this.form.getAttribute("action");
      this.address = same ? last.address : location.pathname;
      // A reload now opens the form and its draft, and does not send the older typing again.
      history.replaceState(null, "", this.address);
      this.answer = !same || last.form === this.form.dataset.draft;
    }
    sessionStorage[TAB] ??= Math.random().toString(36).slice(2);
    const beginning = keyOf(String(this.form.dataset.draft), this.address);
    this.#key = beginning + sessionStorage[TAB];
    const drafts = storedDrafts().filter(([key]) => key.startsWith(beginning));
    const [key, draft] = drafts.find(([key]) => key === this.#key) ?? drafts[0] ?? [];
    if (key && draft && !this.answer) {
      this.#restore(draft);
      localStorage.removeItem(key);
    }
    this.#keep();
  }

  #controls() {
    const all = this.form.querySelectorAll("input[name], textarea[name], select[name]");
    return /** @type {Control[]} */ ([...all]).filter((control) => !control.matches(NEVER_KEPT));
  }

  /** @returns {Draft["cells"]} */
  #cells() {
    return this.#controls().map((control) => [rowKey(control), control.name, control.value]);
  }

  #keep() {
    this.#sent = false;
    if (!this.#key) return;
    try {
      const once = String(new FormData(this.form).get("once"));
      if (this.holdsTyping())
        localStorage[this.#key] = JSON.stringify({ once, at: Date.now(), cells: this.#cells() });
      else localStorage.removeItem(this.#key);
      this.#stored = true;
    } catch {
      this.#stored = false;
    }
  }

  #sending() {
    this.#keep();
    this.#sent = true;
    if (!this.#key) return;
    const { form, address } = this;
    sessionStorage[LAST_SENT] = JSON.stringify({
      action: form.getAttribute("action"),
      form: form.dataset.draft,
      address,
    });
  }

  #discard() {
    this.#sent = true;
    if (this.#key) localStorage.removeItem(this.#key);
  }

  /**
   * The revision comes back too, so that the server joins the draft with what others have saved since.
   * @param {Draft} draft
   */
  #restore({ cells, at }) {
    this.makeRows?.((name) => cells.filter((cell) => cell[1] === name).length);
    const free = this.#controls();
    for (const [key, name, value] of cells) {
      const index = free.findIndex((control) => control.name === name && rowKey(control) === key);
      const [control] = index < 0 ? [] : free.splice(index, 1);
      if (control) control.value = value;
      // Such as the other side of a clash that is still to be settled.
      else if (!key)
        this.form.append(
          Object.assign(document.createElement("input"), { type: "hidden", name, value }),
        );
    }
    if (!this.holdsTyping()) return;
    const notice = Object.assign(document.createElement("p"), {
      className: "notice draft",
      role: "status",
    });
    const time = new Date(at).toLocaleString("en-GB", { dateStyle: "long", timeStyle: "short" });
    notice.append(
      `This is what you typed on ${time}. It is not saved yet. `,
      button("Discard it", () => {
        this.#discard();
        location.reload();
      }),
    );
    this.form.prepend(notice);
  }
}

/** @param {Element} control */
function rowKey(control) {
  return control.closest("[data-key]")?.getAttribute("data-key") ?? "";
}
