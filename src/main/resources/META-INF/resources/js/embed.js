import { Viewer } from "./viewer.js";

await Viewer.mount();
