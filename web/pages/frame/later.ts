// `pages/frame-later.js`: what the frame does not need for a plain exhibit's first picture.

export { buildFigure, checkCommand } from "./figure.ts";
export { keepFitting } from "./fitting.ts";
