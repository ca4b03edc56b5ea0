// The page for iframes: the element's attributes come in the query, and its methods and events go
// by postMessage. It has no `remember`, so the page around it can learn nothing of the visitor.

import { one } from "../../common/dom.ts";
import type { AfterglowExhibit } from "../../element/element.ts";

const ATTRIBUTES = ["src", "moment", "console", "autoplay", "sound", "theme"];
const MEMBERS = [
  "ready",
  "command",
  "pause",
  "play",
  "paused",
  "load",
  "recording",
  "moment",
  "open",
] as const;
const EVENTS = ["ready", "replayed", "scored", "caption", "toured"] as const;

type Member = (typeof MEMBERS)[number];

const element = one<AfterglowExhibit>(document, "afterglow-exhibit");

/** Whatever the exhibit says once it holds a visitor's own file might give that file away. */
let isPrivate = false;

function passOnSettings(): void {
  const settings = new URLSearchParams(
    `${location.search}&${location.hash.slice(1)}`,
  );
  for (const name of ATTRIBUTES) {
    const value = settings.get(name);
    if (value) element.setAttribute(name, value);
  }
}

/** For a drop, or the input of a file picker. */
function noticeOwnFile(event: Event): void {
  const picker = event.composedPath()[0] as HTMLInputElement;
  const source = (event as DragEvent).dataTransfer ?? picker;
  if (source.files?.length) isPrivate = true;
}

function post(message: object): void {
  parent.postMessage({ afterglow: 1, ...message }, "*");
}

/** Calls a method, or reads a property. */
async function use(name: Member, argument?: unknown): Promise<unknown> {
  await customElements.whenDefined("afterglow-exhibit");
  const member: unknown = element[name];
  return typeof member === "function" ? member.call(element, argument) : member;
}

async function outcomeOf(name: Member, argument: unknown): Promise<object> {
  try {
    return { result: await use(name, argument) };
  } catch (problem) {
    return { error: (problem as Error).message };
  }
}

async function answer({ source, data }: MessageEvent): Promise<void> {
  if (source !== parent || !data?.afterglow || !MEMBERS.includes(data.method))
    return;
  const outcome = isPrivate
    ? undefined
    : await outcomeOf(data.method, data.argument);
  // The visitor may have opened a file meanwhile.
  if (isPrivate)
    post({
      id: data.id,
      error: "the visitor has opened a file of their own: reload the frame",
    });
  else post({ id: data.id, ...outcome });
}

passOnSettings();
for (const kind of ["drop", "input"])
  addEventListener(kind, noticeOwnFile, { capture: true });
addEventListener("message", answer);
for (const event of EVENTS) {
  element.addEventListener(event, ({ detail }) => {
    if (!isPrivate) post({ event, detail });
  });
}
// It loads at once, even off screen. The element reports its own failure.
use("ready").catch(() => {});
