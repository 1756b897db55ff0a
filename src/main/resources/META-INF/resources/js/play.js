import { followAddress, traceClauses } from "./clauses.js";
import { offerOptions } from "./options.js";
import { Page } from "./page.js";

const page = new Page((each) => {
  traceClauses();
  offerOptions(each);
});
followAddress();
window.addEventListener("hashchange", followAddress);
await page.start();
