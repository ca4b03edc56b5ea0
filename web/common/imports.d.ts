// The build turns imported markup and text, and a style sheet that it has prepared, into strings.

declare module "*.html" {
  const markup: string;
  export default markup;
}

declare module "*.txt" {
  const text: string;
  export default text;
}

/** `#styles/NAME.css` is `web/element/styles/NAME.css`, with its imports. */
declare module "#styles/*" {
  const style: string;
  export default style;
}
