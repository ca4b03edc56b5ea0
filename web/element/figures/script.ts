// `element/figures.js`: what brings each kind of figure to life.

export { button, scene } from "./button.ts";
export { followPage } from "./page-theme.ts";
export { part } from "./part.ts";
export { slider } from "./slider.ts";
export { value } from "./value.ts";
