import { button } from "./dom.js";
import { DraftKeeper } from "./drafts.js";
import { offerMarking } from "./marking.js";
import { afterTyping } from "./typing.js";

/** @typedef {{value: string, detail: string}} Offer */

/**
 * A browser hides an option that lacks the typed letters, but the server also folds accents and takes words in any order.
 * @param {Offer} offer
 * @param {string} typed
 */
function label({ value, detail }, typed) {
  return `${value} ${detail}`.toLowerCase().includes(typed.toLowerCase())
    ? detail
    : `${detail} (${typed})`.trim();
}

/** @param {HTMLInputElement} input */
function offerChoices(input) {
  const list = document.createElement("datalist");
  list.id = `choices-${document.querySelectorAll("datalist").length}`;
  document.body.append(list);
  input.setAttribute("list", list.id);
  input.autocomplete = "off";
  const ask = async () => {
    const typed = input.value;
    const answer = await fetch(
      `/curate/choices/${input.dataset.picks}?${new URLSearchParams({ q: typed })}`,
    );
    /** @type {Offer[]} */
    const offers = answer.ok && !answer.redirected ? await answer.json() : [];
    list.replaceChildren(...offers.map((offer) => new Option(label(offer, typed), offer.value)));
  };
  afterTyping(input, ask);
  input.addEventListener("focus", () => ask().catch(() => {}));
}

/** @param {HTMLInputElement} input */
function readDateAloud(input) {
  const reading = document.createElement("output");
  input.closest(".row")?.after(reading);
  const ask = async () => {
    const typed = input.value;
    const answer = await fetch(`/curate/date?${new URLSearchParams({ text: typed })}`);
    const text = typed.trim() && answer.ok && !answer.redirected ? await answer.text() : "";
    if (typed === input.value) reading.textContent = text;
  };
  afterTyping(input, ask);
  ask().catch(() => {});
}

/** @param {HTMLInputElement} input */
function checkSize(input) {
  const most = Number(input.dataset.mostMegabytes);
  input.addEventListener("change", () => {
    const tooLarge = (input.files?.[0]?.size ?? 0) > most * 2 ** 20;
    input.setCustomValidity(tooLarge ? `The file is larger than ${most} MB.` : "");
    input.reportValidity();
  });
}

/** @param {ParentNode} within */
function enliven(within) {
  for (const input of within.querySelectorAll("input")) {
    if ("picks" in input.dataset) offerChoices(input);
    if ("date" in input.dataset) readDateAloud(input);
    if ("mostMegabytes" in input.dataset) checkSize(input);
  }
}

/**
 * The last row is the blank one that serves without scripts. It is the pattern for more.
 * @param {Element} field
 * @returns {(counts: (name: string) => number) => void} Makes as many rows as a draft has.
 */
function allowMoreRows(field) {
  const rows = [...field.querySelectorAll(".row")];
  const blank = /** @type {Element} */ (rows.at(-1));
  const pattern = blank.cloneNode(true);
  const name = field.querySelector("legend")?.textContent;
  /** @param {Element} row */
  const removable = (row) => {
    const remove = button("×", () => {
      row.remove();
      more.focus();
      field.dispatchEvent(new Event("input", { bubbles: true }));
    });
    remove.ariaLabel = `Remove this row of ${name}`;
    row.append(remove);
  };
  const addRow = () => {
    const row = /** @type {Element} */ (pattern.cloneNode(true));
    more.before(row);
    removable(row);
    return row;
  };
  const more = button("Add another", () => {
    const row = addRow();
    enliven(row);
    field.dispatchEvent(new Event("input", { bubbles: true }));
    /** @type {HTMLElement} */ (row.querySelector("input, textarea, select")).focus();
  });
  more.className = "more";
  more.ariaLabel = `Add another row of ${name}`;
  blank.after(more);
  rows.forEach(removable);
  if (rows.length > 1) blank.remove();
  // With no row left the field would not be sent, and so would be left as it was.
  for (const control of blank.querySelectorAll("[name]"))
    more.after(blankValue(String(control.getAttribute("name"))));
  return (counts) => {
    for (const row of field.querySelectorAll(".row")) row.remove();
    for (let left = counts(field.id); left > 0; left--) addRow();
  };
}

/** @param {string} name */
function blankValue(name) {
  const input = Object.assign(document.createElement("input"), { type: "hidden", name });
  input.dataset.filler = "";
  return input;
}

const lists = [...document.querySelectorAll("[data-repeats]")].map(allowMoreRows);
for (const form of document.querySelectorAll("form")) {
  if (!form.dataset.draft) continue;
  new DraftKeeper(form, (counts) => {
    for (const makeRows of lists) makeRows(counts);
  });
}
offerMarking();
enliven(document);
