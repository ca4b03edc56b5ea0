// The build turns imported markup, and a style sheet that it has prepared, into their text.

declare module "*.html" {
  const markup: string;
  export default markup;
}

/** `#styles/NAME.css` is `web/element/styles/NAME.css`, with its imports. */
declare module "#styles/*" {
  const style: string;
  export default style;
}
