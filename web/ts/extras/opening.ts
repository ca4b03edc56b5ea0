// Opens files, and whatever an element holds or names. An exhibit that only runs never fetches it.

import { type Context, one } from "../extra.ts";
import { bytesOf, fetchBytes, type Loadable } from "../files.ts";
import { supply } from "../missing.ts";
import { forMachine } from "../unpacking.ts";
import type { Parting } from "../visit.ts";
import type * as Tapes from "./tapes.ts";

function tapes(context: Context): Promise<typeof Tapes> {
  return context.extra("tapes");
}

/** Call it before any time has passed. The tape runs as well without advice that fails to come. */
function watch(context: Context, tape: Uint8Array): void {
  const start = context.exhibit.still();
  const leaving = new AbortController();
  context.root.addEventListener("leaving", () => leaving.abort(), {
    once: true,
  });
  context.ended.addEventListener("abort", () => leaving.abort(), {
    signal: leaving.signal,
  });
  tapes(context)
    .then(({ advise }) => advise(context, tape, start, leaving.signal))
    .catch(() => {});
}

async function mount(context: Context, file: File): Promise<void> {
  await (await tapes(context)).mount(context, await bytesOf(file));
}

function isRecording(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === "AGrc";
}

export async function load(
  context: Context,
  file: Loadable,
  isQuiet: boolean,
): Promise<void> {
  const { exhibit, hooks } = context;
  const brought = await bytesOf(file);
  if (String.fromCharCode(...brought.subarray(0, 4)) === "AGmo")
    return (await context.tool("time-machine")).visit(brought);
  const bytes = await forMachine(context, brought);
  await supply(context, bytes);
  const hasReader = "mount" in exhibit;
  const plainly = (): void => {
    context.replace(() => {
      context.isQuiet = isQuiet;
      exhibit.load(bytes);
    });
    // Only for what a visitor has brought: a page's own tape is meant to do what it does.
    if (hasReader && file instanceof File && !isRecording(bytes))
      watch(context, bytes);
  };
  try {
    await (hooks.load ? hooks.load(bytes, plainly) : plainly());
  } catch (refusal) {
    if (!hasReader || isRecording(bytes)) throw refusal;
    throw await tapes(context)
      .then(({ explain }) => explain(context, bytes, refusal))
      .catch(() => refusal);
  }
}

/** What the visitor has dropped or picked. `open` is an extra's own way with it. */
export async function bring(
  context: Context,
  file: File,
  isMounted: boolean,
  open = (): Promise<void> => context.element.load(file),
): Promise<void> {
  context.report();
  try {
    await (isMounted ? mount(context, file) : open());
    // A moment waits for the visitor.
    if (!context.isQuiet) context.element.play();
  } catch (problem) {
    context.report(problem, () => bring(context, file, isMounted, open));
    const name = file.webkitRelativePath.split("/")[0] || file.name;
    one(context.root, ".notice p").prepend(`${name}: `);
  }
}

async function goOn(
  context: Context,
  { recording, notes, standing }: Parting,
): Promise<void> {
  await load(context, recording, true);
  if (standing) context.exhibit.vouch(standing);
  context.notes = notes;
  context.root.dispatchEvent(new Event("notes"));
}

async function openNamed(context: Context): Promise<void> {
  const { element } = context;
  const src = element.getAttribute("src");
  const moment = element.getAttribute("moment");
  if (src) {
    const url = new URL(src, document.baseURI);
    if (!/^https?:$/.test(url.protocol))
      throw new Error("src must be an http, https or relative address");
    await load(context, await fetchBytes(url, { credentials: "omit" }), false);
  }
  if (moment) await (await context.tool("time-machine")).visit(moment);
  else if (context.sources.length && element.querySelector("pre, script"))
    await (await context.tool("workbench")).runOwn();
}

export async function begin(
  context: Context,
  parting?: Parting,
): Promise<void> {
  const open = (): Promise<void> =>
    parting ? goOn(context, parting) : openNamed(context);
  await (context.remembers
    ? (await context.tool("keeper")).begin(open)
    : open());
  await Promise.all(context.preparations);
}
