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
const settings = new URLSearchParams(
  `${location.search}&${location.hash.slice(1)}`,
);
for (const name of ["src", "moment", "console", "autoplay", "sound", "theme"]) {
  const value = settings.get(name);
  if (value) element.setAttribute(name, value);
}

/** Whatever the exhibit says once it holds a visitor's own file might give that file away. */
let isPrivate = false;
for (const kind of ["drop", "input"]) {
  const notice = (event: Event): void => {
    const source =
      (event as DragEvent).dataTransfer ??
      (event.composedPath()[0] as HTMLInputElement);
    if (source.files?.length) isPrivate = true;
  };
  addEventListener(kind, notice, true);
}

function post(message: { id?: unknown; [part: string]: unknown }): void {
  const refusal = {
    id: message.id,
    error: "the visitor has opened a file of their own: reload the frame",
  };
  if (!isPrivate || "id" in message)
    parent.postMessage(
      { afterglow: 1, ...(isPrivate ? refusal : message) },
      "*",
    );
}

async function obey(method: "command", argument: string): Promise<unknown> {
  await customElements.whenDefined("afterglow-exhibit");
  const member = element[method];
  return typeof member === "function" ? member.call(element, argument) : member;
}

addEventListener("message", ({ source, data }) => {
  if (source !== parent || !data?.afterglow || !METHODS.includes(data.method))
    return;
  const { id } = data;
  if (isPrivate) return post({ id });
  obey(data.method, data.argument).then(
    (result) => post({ id, result }),
    (problem: Error) => post({ id, error: problem.message }),
  );
});
for (const event of [
  "ready",
  "replayed",
  "scored",
  "caption",
  "toured",
] as const) {
  element.addEventListener(event, ({ detail }) => post({ event, detail }));
}
// It loads at once, even off screen. The element reports its own failure.
obey("ready" as "command", "").catch(() => {});
