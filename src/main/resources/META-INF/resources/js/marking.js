import { button } from "./dom.js";

const FEWEST_WORDS = 3;

/**
 * As few words from one end of a passage as the text has only once.
 * @param {string[]} words
 * @param {boolean} first
 * @param {string} text
 */
function end(words, first, text) {
  for (let count = FEWEST_WORDS; ; count++) {
    const some = (first ? words.slice(0, count) : words.slice(-count)).join(" ");
    if (count >= words.length || text.indexOf(some) === text.lastIndexOf(some)) return some;
  }
}

/** Fills a row of "Whose words" from what is selected in a record's content. */
export function offerMarking() {
  const field = document.querySelector("#spanVoice");
  const content = document.querySelector("textarea[name=content]");
  if (!field || !(content instanceof HTMLTextAreaElement)) return;
  const advice = document.createElement("output");
  /** @param {string} name */
  const last = (name) =>
    /** @type {HTMLInputElement | undefined} */ (
      [...field.querySelectorAll(`.row [name=${name}]`)].at(-1)
    );
  /** @param {string} voice */
  const mark = (voice) => {
    const selected = content.value.slice(content.selectionStart, content.selectionEnd).trim();
    advice.textContent = selected ? "" : "First select some words in the content above.";
    if (!selected) return;
    if (last("spanVoice")?.value !== "")
      /** @type {HTMLElement} */ (field.querySelector(".more")).click();
    const words = selected.split(/\s+/);
    const text = content.value.replace(/\s+/g, " ");
    const row = {
      spanVoice: voice,
      spanFrom: end(words, true, text),
      spanTo: end(words, false, text),
    };
    for (const [name, value] of Object.entries(row)) Object.assign(last(name) ?? {}, { value });
    field.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const tools = document.createElement("p");
  tools.append(
    button("Mark the selection as the source's", () => mark("source")),
    " ",
    button("As the compiler's", () => mark("compiler")),
    " ",
    advice,
  );
  field.querySelector("div")?.after(tools);
}
