// Markup with values in it: html`<p>${words}</p>`. A value is always text, unless it is markup too.

/** HTML in which every value has been escaped. */
export interface Markup {
  readonly html: string;
}

/** `false` and `undefined` add nothing, so `${hasLamp && html`…`}` is a condition. */
type Value = string | number | false | undefined | Markup | Value[];

function toHtml(value: Value): string {
  if (value === undefined || value === false) return "";
  if (Array.isArray(value)) return value.map(toHtml).join("");
  if (typeof value === "object") return value.html;
  return String(value).replace(
    /[&<>"']/g,
    (mark) => `&#${mark.charCodeAt(0)};`,
  );
}

export function html(texts: TemplateStringsArray, ...values: Value[]): Markup {
  return { html: String.raw({ raw: texts }, ...values.map(toHtml)) };
}

/** The numbers from 0 up to, but not including, `count`. */
export function range(count: number): number[] {
  return [...Array(count).keys()];
}
