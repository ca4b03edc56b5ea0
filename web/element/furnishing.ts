// `element/furnishing.js`: the room's styles that can wait until the picture moves.

export { default as style } from "#styles/furnishing.css";
