import { element, field } from "./dom.js";

/** @typedef {{text: string, kind: string, parameter: string, value: string, count: number}} Suggestion */

const PAUSE_MS = 120;

const input = field("#q");
const form = /** @type {HTMLFormElement} */ (element(".search-box"));
const list = document.createElement("ul");

/** @type {Suggestion[]} */
let offered = [];
let active = -1;
let timer = 0;

/** @param {Suggestion[]} suggestions */
function offer(suggestions) {
  offered = suggestions;
  list.replaceChildren(...suggestions.map(option));
  list.hidden = suggestions.length === 0;
  input.setAttribute("aria-expanded", String(!list.hidden));
  activate(-1);
}

/**
 * @param {Suggestion} suggestion
 * @param {number} index
 */
function option(suggestion, index) {
  const item = document.createElement("li");
  const detail = document.createElement("span");
  item.id = `suggestion-${index}`;
  item.role = "option";
  detail.className = "hint";
  detail.textContent = `${suggestion.kind} · ${suggestion.count.toLocaleString("en")}`;
  item.append(suggestion.text, " ", detail);
  item.addEventListener("click", () => take(suggestion));
  return item;
}

/** @param {number} index */
function activate(index) {
  active = index;
  for (const [at, item] of [...list.children].entries()) {
    item.setAttribute("aria-selected", String(at === index));
  }
  if (index < 0) input.removeAttribute("aria-activedescendant");
  else input.setAttribute("aria-activedescendant", `suggestion-${index}`);
}

/**
 * A filter takes the place of the words that named it, and the filters in force stay.
 * @param {Suggestion} suggestion
 */
function take(suggestion) {
  const parameters = formParameters();
  const exclusions = parameters
    .getAll(suggestion.parameter)
    .filter((value) => value.startsWith("-"));
  parameters.delete("q");
  parameters.delete(suggestion.parameter);
  for (const value of exclusions) {
    if (suggestion.parameter !== "q" && value !== `-${suggestion.value}`)
      parameters.append(suggestion.parameter, value);
  }
  parameters.append(suggestion.parameter, suggestion.value);
  location.assign(`/search?${parameters}`);
}

function formParameters() {
  return new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}

async function ask() {
  const typed = input.value;
  // The search works without suggestions, so a failure here needs no message.
  const answer = await fetch(`/api/v1/suggestions?${formParameters()}`).catch(() => null);
  const suggestions = answer?.ok ? await answer.json() : [];
  if (typed === input.value && document.activeElement === input) offer(suggestions);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const chosen = offered[active];
  if (list.hidden) return;
  if (event.key === "ArrowDown") activate(active + 1 < offered.length ? active + 1 : -1);
  else if (event.key === "ArrowUp") activate(active < 0 ? offered.length - 1 : active - 1);
  else if (event.key === "Escape") offer([]);
  else if (event.key === "Enter" && chosen) take(chosen);
  else return;
  event.preventDefault();
}

list.id = "suggestions";
list.role = "listbox";
list.ariaLabel = "Suggestions";
// A press would otherwise take the focus, and close the list before the click.
list.addEventListener("mousedown", (event) => event.preventDefault());
form.append(list);
input.role = "combobox";
input.autocomplete = "off";
input.setAttribute("aria-autocomplete", "list");
input.setAttribute("aria-controls", list.id);
input.addEventListener("input", () => {
  activate(-1);
  clearTimeout(timer);
  timer = setTimeout(ask, PAUSE_MS);
});
/** @type {HTMLElement} */ (input).addEventListener("keydown", onKey);
input.addEventListener("blur", () => offer([]));
offer([]);
