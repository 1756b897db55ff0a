import { element, field } from "./dom.js";

/**
 * Lets words that are selected in the record be added to a clause in the editor.
 * @param {HTMLTextAreaElement} editor
 * @param {(line: number) => void} showLine
 */
export function offerQuoting(editor, showLine) {
  const form = document.querySelector("#quoting");
  if (!(form instanceof HTMLFormElement)) return;
  form.hidden = false;
  listClauses();
  document.addEventListener("selectionchange", () => {
    const selection = document.getSelection();
    const words = selection?.toString().replace(/\s+/g, " ").trim();
    if (words && element("#record-text").contains(selection?.anchorNode ?? null))
      field("#quoting [name=words]").value = words;
  });
  for (const event of ["click", "keyup"]) editor.addEventListener(event, () => followCaret(editor));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const before = editor.value;
    const { yaml, news, line } = await quote(form, editor);
    const typedMeanwhile = yaml && editor.value !== before;
    element("#quoting-news").textContent = typedMeanwhile
      ? "The text changed meanwhile. Add the words again."
      : news;
    if (!yaml || typedMeanwhile) return;
    editor.focus({ preventScroll: true });
    editor.select();
    // Unlike setting the value, this leaves the change for the browser's Undo.
    document.execCommand("insertText", false, yaml);
    showLine(line ?? 1);
    field("#quoting [name=words]").value = "";
  });
}

/** Offers the clauses that the latest check found. While the text is unreadable, the old ones stay. */
export function listClauses() {
  const choice = document.querySelector("#quoting select");
  const clauses = [...document.querySelectorAll("#clauses option")];
  if (!(choice instanceof HTMLSelectElement) || !clauses.length) return;
  const chosen = Math.min(Math.max(0, choice.selectedIndex), clauses.length - 1);
  choice.replaceChildren(...clauses.map((clause) => clause.cloneNode(true)));
  choice.selectedIndex = chosen;
}

/** @param {HTMLTextAreaElement} editor */
function followCaret(editor) {
  const choice = /** @type {HTMLSelectElement} */ (element("#quoting select"));
  const line = editor.value.slice(0, editor.selectionStart).split("\n").length;
  const begun = [...choice.options].filter((clause) => Number(clause.dataset.line) <= line);
  if (begun.length) choice.selectedIndex = begun.length - 1;
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLTextAreaElement} editor
 * @returns {Promise<{news: string, yaml?: string, line?: number}>}
 */
async function quote(form, editor) {
  const fields = [...new FormData(editor.form ?? undefined), ...new FormData(form)];
  const body = new URLSearchParams(fields.map(([name, value]) => [name, String(value)]));
  try {
    return await (await fetch("/curate/ruleset/quote", { method: "POST", body })).json();
  } catch {
    return { news: "The words could not be added just now. Try again, or press Check to see why." };
  }
}
