import { element, field } from "./dom.js";
import { DraftKeeper } from "./drafts.js";
import { listClauses, offerQuoting } from "./quoting.js";
import { afterTyping } from "./typing.js";

const editor = /** @type {HTMLTextAreaElement} */ (element("#yaml"));
const form = /** @type {HTMLFormElement} */ (editor.form);
const verdict = element("#verdict");

async function check() {
  const yaml = editor.value;
  const token = String(new FormData(form).get("csrf-token"));
  const answer = await fetch("/curate/ruleset/verdict", {
    method: "POST",
    body: new URLSearchParams({ yaml, "csrf-token": token }),
  });
  const html = answer.ok
    ? await answer.text()
    : "<p>It could not be checked just now. Press Check to see why.</p>";
  // The server's template has escaped all that came from the text.
  if (yaml !== editor.value) return;
  verdict.innerHTML = html;
  listClauses();
}

/** @param {number} line */
function select(line) {
  const lines = editor.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  editor.focus({ preventScroll: true });
  editor.scrollIntoView({ block: "nearest" });
  editor.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  editor.scrollTop = ((line - 5) * editor.scrollHeight) / lines.length;
}

afterTyping(editor, check);
const shown = editor.value;
const draft = new DraftKeeper(form);
if (editor.value !== shown) check().catch(() => {});
offerQuoting(editor, select);
const upload = field("input[type=file]");
upload.addEventListener("change", () => {
  if (!upload.value) return;
  if (
    !draft.holdsTyping() ||
    confirm("Replace the text in the editor with this file? It has not been published.")
  )
    form.requestSubmit();
  else upload.value = "";
});
verdict.addEventListener("click", (event) => {
  if (event.target instanceof HTMLElement && event.target.dataset.line) {
    event.preventDefault();
    select(Number(event.target.dataset.line));
  }
});
