import { traceClauses } from "./clauses.js";
import { offerOptions } from "./options.js";
import { Viewer } from "./viewer.js";

/** Runs once for the page as it arrives, and again whenever another reading replaces it. */
async function mount() {
  traceClauses();
  const viewer = await Viewer.mount();
  offerOptions(viewer, mount);
}

await mount();
