// The build turns an imported template into its text.

declare module "*.html" {
  const markup: string;
  export default markup;
}
