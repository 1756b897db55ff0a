import { traceClauses } from "./clauses.js";
import { offerOptions } from "./options.js";
import { Viewer } from "./viewer.js";

/**
 * Runs once for the page as it arrives, and again whenever another reading replaces it.
 * @param {number} [shown] How many turns to show, where the reader had stepped back.
 */
async function mount(shown) {
  traceClauses();
  const viewer = await Viewer.mount(shown);
  offerOptions(viewer, mount);
}

await mount();
