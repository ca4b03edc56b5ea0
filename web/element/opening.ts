// Opens files, and whatever an element holds or names. An exhibit that only runs never fetches it.

import { inMuseum } from "../common/address.ts";
import { damaged } from "../common/failure.ts";
import { bytesOf, fetchBytes } from "../common/fetching.ts";
import { fetchCatalogue } from "../common/released.ts";
import { newestOf } from "../store/work.ts";
import type { Desk } from "./desk.ts";
import type { Suspension } from "./essentials.ts";
import type { Machine } from "./machine.ts";
import type { Loadable } from "./public.ts";
import { hasSource } from "./source.ts";

interface Visit {
  machine: Machine;
  desk: Desk;
}

interface Found {
  bytes: Uint8Array;
  /** Where it came from, if it was fetched. */
  address?: URL;
}

function notHere(): Error {
  const problem = new Error(
    "this was made with a game or tape that is not in this browser: open that here first, and then this again",
  );
  problem.name = "MissingMedium";
  return problem;
}

async function prepare(
  { files }: Machine,
  file: Uint8Array,
): Promise<Uint8Array> {
  let bytes = file;
  for (const handler of files.handlers)
    bytes = (await handler.prepare?.(bytes)) ?? bytes;
  return bytes;
}

/** A game that was deleted will still do, until it is erased. */
async function findInStore(
  { keeping }: Machine,
  sha256: string,
): Promise<Found | undefined> {
  if (!keeping.remembers) return undefined;
  const store = await keeping.store();
  const work = store
    .everything()
    .find(({ kind, topic }) => kind === "game" && topic === sha256);
  return work && store.read(newestOf(work).id);
}

/** A tape or game, from the visitor's store or from any release of the museum. */
export async function find(machine: Machine, sha256: string): Promise<Found> {
  const own = await findInStore(machine, sha256);
  if (own) return own;
  const catalogue = await fetchCatalogue();
  const entry = catalogue.find((each) => each.sha256 === sha256);
  if (!entry) throw notHere();
  const address = inMuseum(entry.file);
  const bytes = await prepare(machine, await fetchBytes(address));
  return { bytes, address };
}

async function obtainFromParts(
  { files }: Machine,
  sha256: string,
): Promise<boolean> {
  for (const handler of files.handlers) {
    if (await handler.obtain?.(sha256)) return true;
  }
  return false;
}

/** A recording names its tapes and games, and does not hold them. */
async function publishMedia(
  machine: Machine,
  recording: Uint8Array,
): Promise<void> {
  const { host } = machine;
  let sha256 = host.missing(recording);
  while (sha256) {
    const wanted = sha256;
    let found: Found | undefined;
    if (!(await obtainFromParts(machine, wanted))) {
      found = await find(machine, wanted);
      host.publish(wanted, found.bytes);
    }
    sha256 = host.missing(recording);
    if (sha256 === wanted)
      throw found?.address ? damaged(found.address) : notHere();
  }
}

async function startByParts(
  { files }: Machine,
  bytes: Uint8Array,
): Promise<boolean> {
  for (const handler of files.handlers) {
    if (await handler.start?.(bytes)) return true;
  }
  return false;
}

async function betterReason(
  { files }: Machine,
  bytes: Uint8Array,
): Promise<Error | undefined> {
  for (const handler of files.handlers) {
    // The machine's own reason will do, if a better one cannot be fetched.
    const reason = await handler.explain?.(bytes).catch(() => undefined);
    if (reason) return reason;
  }
  return undefined;
}

export async function load(
  { machine, desk }: Visit,
  file: Loadable,
  { isQuiet }: { isQuiet: boolean },
): Promise<void> {
  const { host, files, module } = machine;
  const brought = await bytesOf(file);
  if (module.kindOf(brought) === "moment") {
    const timeMachine = await desk.tool("time-machine");
    return timeMachine.visit(brought);
  }
  const bytes = await prepare(machine, brought);
  await publishMedia(machine, bytes);
  if (await startByParts(machine, bytes)) {
    files.isQuiet = isQuiet;
    return;
  }
  const wasQuiet = files.isQuiet;
  try {
    files.replace(() => {
      // First, since a recording of no length ends as it is loaded.
      files.isQuiet = isQuiet;
      host.load(bytes);
    });
  } catch (refusal) {
    files.isQuiet = wasQuiet;
    throw (await betterReason(machine, bytes)) ?? refusal;
  }
  for (const handler of files.handlers)
    handler.started?.(bytes, file instanceof File);
}

/** The element has come back to the page. */
async function resume(machine: Machine, suspension: Suspension): Promise<void> {
  await machine.files.loadQuietly(suspension.recording);
  machine.host.vouch(suspension.standing);
  machine.host.setSymbolMoves(suspension.symbolMoves);
  machine.keeping.notes = suspension.notes;
  machine.events.emit("momentOpened");
}

/** Opens the element's `src`, and then its `moment` or the source inside it. */
async function openNamed({ machine, desk }: Visit): Promise<void> {
  const { element, description } = machine.exhibit;
  const src = element.getAttribute("src");
  if (src) {
    const url = new URL(src, document.baseURI);
    if (!/^https?:$/.test(url.protocol))
      throw new Error("src must be an http, https or relative address");
    await machine.files.load(await fetchBytes(url, { credentials: "omit" }));
  }
  const moment = element.getAttribute("moment");
  if (moment) {
    const timeMachine = await desk.tool("time-machine");
    await timeMachine.visit(moment);
  } else if (hasSource(element, description)) {
    const workbench = await desk.tool("workbench");
    await workbench.runOwn();
  }
}

/** Opens whatever a visit begins with. With `remember`, the keeper decides what that is. */
export async function begin(
  visit: Visit,
  suspension?: Suspension,
): Promise<void> {
  const { keeping, exhibit } = visit.machine;
  // The source needs its editor, whatever else is opened.
  if (hasSource(exhibit.element, exhibit.description))
    await visit.desk.tool("workbench");
  const open = (): Promise<void> =>
    suspension ? resume(visit.machine, suspension) : openNamed(visit);
  if (!keeping.remembers) return open();
  const keeper = await keeping.keeper();
  return keeper.begin(open);
}
