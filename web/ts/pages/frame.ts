// The page for iframes: the element's attributes come in the query, and its methods and events go
// by postMessage. It has no `remember`, so the page around it can learn nothing of the visitor.

import type { AfterglowExhibit } from "../element.ts";

const METHODS = [
  "ready",
  "command",
  "pause",
  "play",
  "paused",
  "load",
  "recording",
  "moment",
  "open",
];

const element = document.querySelector("afterglow-exhibit") as AfterglowExhibit;
const settings = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`);
for (const name of ["src", "moment", "console", "autoplay", "sound", "theme"]) {
  const value = settings.get(name);
  if (value) element.setAttribute(name, value);
}

const post = (message: object): void => parent.postMessage({ afterglow: 1, ...message }, "*");

addEventListener("message", async ({ source, data }) => {
  if (source !== parent || !data?.afterglow || !METHODS.includes(data.method)) return;
  try {
    await customElements.whenDefined("afterglow-exhibit");
    const member = element[data.method as "command"];
    post({
      id: data.id,
      result: await (typeof member === "function" ? member.call(element, data.argument) : member),
    });
  } catch (problem) {
    post({ id: data.id, error: (problem as Error).message });
  }
});
for (const event of ["replayed", "scored", "caption", "toured"] as const) {
  element.addEventListener(event, ({ detail }: CustomEvent) => post({ event, detail }));
}
customElements
  .whenDefined("afterglow-exhibit")
  .then(() => element.ready)
  .then(
    () => post({ event: "ready" }),
    () => {},
  );
