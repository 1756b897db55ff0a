const KEY = "tabularium-dossier";

/** The address of the dossier that this browser is gathering. */
function held() {
  try {
    return new URL(localStorage.getItem(KEY) ?? "/dossier", location.origin);
  } catch {
    return new URL("/dossier", location.origin);
  }
}

/** @param {URL} dossier */
function items(dossier) {
  return dossier.searchParams.getAll("item");
}

function showLink() {
  const link = document.querySelector("#to-dossier");
  const count = items(held()).length;
  link?.setAttribute("href", held().pathname + held().search);
  link?.replaceChildren(count ? `Dossier (${count})` : "Dossier");
}

/**
 * The server gives each item its lasting address, or says why it cannot be kept.
 * @param {URL} dossier
 */
async function keep(dossier) {
  const answer = await fetch(dossier);
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  const link = page.querySelector("#dossier")?.getAttribute("data-link");
  if (!link)
    throw new Error(page.querySelector(".lead")?.textContent ?? "The archive did not answer.");
  localStorage.setItem(KEY, link);
  showLink();
  return link;
}

/** One at a time, so that two quick additions both stay. */
let queue = Promise.resolve();

/** @param {Element} control @param {() => Promise<string>} work Gives what to say. */
function report(control, work) {
  const next = control.nextElementSibling;
  const output = next instanceof HTMLOutputElement ? next : document.createElement("output");
  output.className = "hint";
  control.after(output);
  queue = queue
    .then(work)
    .catch((error) => `Nothing was changed. ${error.message}`)
    .then((said) => output.replaceChildren(` ${said}`));
}

/** @param {Element} control @param {string[]} paths */
function add(control, paths) {
  report(control, async () => {
    if (!paths.length) return "Tick some records first.";
    const dossier = held();
    const before = items(dossier).length;
    for (const path of paths) dossier.searchParams.append("item", path);
    await keep(dossier);
    const count = items(held()).length;
    return count > before ? `Added. Your dossier has ${count}.` : "It is in your dossier already.";
  });
}

const shown = document.querySelector("#dossier")?.getAttribute("data-link");
const isOwn = () => shown === held().pathname + held().search;

/** @param {Event} event @param {Element} control @param {URL} changed */
function arrange(event, control, changed) {
  if (!isOwn()) return;
  event.preventDefault();
  report(control, async () => {
    location.assign(await keep(changed));
    return "";
  });
}

// The page of a game replaces its content, so the document listens.
document.addEventListener("click", (event) => {
  const control = event.target instanceof Element ? event.target.closest("a, button") : null;
  if (control instanceof HTMLAnchorElement && control.matches("[data-arranges]"))
    arrange(event, control, new URL(control.href));
  else if (control instanceof HTMLAnchorElement && control.matches("[data-gathers]")) {
    event.preventDefault();
    add(control, items(new URL(control.href)));
  } else if (control instanceof HTMLButtonElement && control.matches("[data-gathers-ticked]")) {
    event.preventDefault();
    add(
      control,
      new FormData(control.form ?? undefined).getAll("evidence").map((id) => `/evidence/${id}`),
    );
  } else if (control?.matches("#foreign button"))
    add(control, items(new URL(String(shown), location.origin)));
});
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || !form.matches("[data-arranges]")) return;
  const query = new URLSearchParams(
    [...new FormData(form)].map(([name, value]) => [name, String(value)]),
  );
  arrange(event, form, new URL(`/dossier?${query}`, location.origin));
});
window.addEventListener("storage", showLink);
window.addEventListener("pageshow", showLink);
showLink();
if (shown === "/dossier" && !isOwn()) location.replace(held());
else if (shown) document.querySelector("#foreign")?.toggleAttribute("hidden", isOwn());
