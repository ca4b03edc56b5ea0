// `element/figure-part.js`: all that a screen in a figure needs. It counts in the budget, so the other
// figures have a script of their own.

export { followPage } from "./page-theme.ts";
export { part } from "./part.ts";
