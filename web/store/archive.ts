// Works, with all their versions, as one zip. docs/formats.md describes it.

import {
  strFromU8,
  strToU8,
  type UnzipOptions,
  type Unzipped,
  unzipSync,
  type Zippable,
  zipSync,
} from "fflate";
import * as v from "valibot";
import type { Change, Write } from "./change.ts";
import type { Store } from "./store.ts";
import { holds, KINDS, newId, type Work } from "./work.ts";

const INDEX = "afterglow.json";
const VERSION = 1;
/** Packed or unpacked. */
const MAX_BYTES = 512 << 20;
const MAX_FILES = 100_000;
/** The last time that a `Date` can hold. */
const LAST_TIME = 8.64e15;

const Id = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
const Text = v.pipe(v.string(), v.maxLength(1000));
const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_TIME));
const Picture = v.pipe(
  v.string(),
  v.regex(/^data:image\/jpeg;base64,[\w+/=]*$/),
);
const Entry = v.object({
  id: Id,
  kind: v.picklist(KINDS),
  exhibit: v.pipe(Text, v.regex(/^[a-z0-9-]*$/)),
  topic: Text,
  name: Text,
  facts: v.object({
    slot: v.optional(v.number()),
    link: v.optional(Text),
    beside: v.optional(Id),
  }),
  versions: v.pipe(
    v.array(
      v.object({
        id: Id,
        at: Time,
        isLandmark: v.optional(v.boolean()),
        picture: v.optional(Picture),
      }),
    ),
    v.nonEmpty(),
  ),
});
type Entry = v.InferOutput<typeof Entry>;

/** The files of a zip, by their paths. */
type Files = Map<string, Uint8Array>;

function pathOf(version: string): string {
  return `contents/${version}`;
}

/** Adds a work's versions to `files`, and gives its entry in the index. */
async function exportWork(
  store: Store,
  work: Work,
  files: Zippable,
): Promise<Entry> {
  const versions: Entry["versions"] = [];
  for (const { id, at, isLandmark } of work.versions) {
    // Another tab may be thinning the old ones away.
    const content = await store.read(id).catch(() => undefined);
    if (!content) continue;
    versions.push({ id, at, isLandmark, picture: content.picture });
    files[pathOf(id)] = content.bytes;
  }
  if (versions.length === 0) {
    throw new Error(`“${work.name}” could not be read: try again`);
  }
  const { id, kind, exhibit, topic, name, facts } = work;
  return { id, kind, exhibit, topic, name, facts, versions };
}

export async function exportWorks(
  store: Store,
  works: Work[],
): Promise<Uint8Array> {
  const files: Zippable = {};
  const entries: Entry[] = [];
  for (const work of works) entries.push(await exportWork(store, work, files));
  const index = { version: VERSION, works: entries };
  files[INDEX] = strToU8(JSON.stringify(index, null, 1));
  return zipSync(files, { level: 1 });
}

const notAnExport = (): Error =>
  new Error(
    "this is not a zip that “Export everything” made: choose one that is",
  );
const damaged = (): Error =>
  new Error(
    "this export is cut off or damaged, so nothing was taken from it: copy it again",
  );
const tooBig = (): Error =>
  new RangeError(
    "this is over the limit of 512 MiB and 100,000 files: export fewer things at once",
  );

function unzipOrRefuse(bytes: Uint8Array, options?: UnzipOptions): Unzipped {
  try {
    return unzipSync(bytes, options);
  } catch {
    throw damaged();
  }
}

/** Goes by the zip's own list of its files, and unpacks none of them. */
function checkLimits(bytes: Uint8Array): void {
  let size = 0;
  let count = 0;
  unzipOrRefuse(bytes, {
    filter({ originalSize }): boolean {
      size += originalSize;
      count++;
      return false;
    },
  });
  if (size > MAX_BYTES || count > MAX_FILES) throw tooBig();
}

/** The paths are from the index's folder, since an export may have been zipped again within one. */
async function unzip(file: Blob): Promise<Files> {
  if (file.size > MAX_BYTES) throw tooBig();
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (strFromU8(bytes.subarray(0, 2)) !== "PK") throw notAnExport();
  checkLimits(bytes);

  const files = Object.entries(unzipOrRefuse(bytes)).map(([path, content]) => ({
    path: path.replaceAll("\\", "/").toLowerCase(),
    content,
  }));
  const index = files.find(({ path }) => `/${path}`.endsWith(`/${INDEX}`));
  if (!index) throw notAnExport();
  const folder = index.path.slice(0, -INDEX.length);
  return new Map(
    files.map(({ path, content }) => [path.replace(folder, ""), content]),
  );
}

function readIndex(bytes?: Uint8Array): Entry[] {
  let index: { version?: unknown; works?: unknown } | null;
  try {
    index = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw damaged();
  }
  if (Number(index?.version) > VERSION) {
    throw new Error(
      "this export was made by a newer Afterglow: reload, or update the museum",
    );
  }
  const entries = v.safeParse(v.array(Entry), index?.works);
  if (!entries.success) throw damaged();
  return entries.output;
}

/** The versions that the store lacks go on from the last that it has, or else begin a work. */
function changesFor(store: Store, entry: Entry, files: Files): Change[] {
  const { id, versions, ...label } = entry;
  const holderOf = (version: string): Work | undefined =>
    store.everything().find((work) => holds(work, version));
  const lastKnown = versions.findLastIndex((version) => holderOf(version.id));
  const writes = versions.slice(lastKnown + 1).map((version, offset): Write => {
    const bytes = files.get(pathOf(version.id));
    if (!bytes) throw damaged();
    const parent = versions[lastKnown + offset];
    return {
      type: "write",
      id: parent ? version.id : id,
      at: version.at,
      label,
      version: version.id,
      parent: parent?.id,
      content: { bytes, picture: version.picture },
      replaces: parent?.isLandmark,
    };
  });
  const holder = holderOf(versions[lastKnown]?.id ?? "");
  if (!holder?.deletedAt) return writes;
  const undelete: Change = {
    type: "amend",
    id: newId(),
    at: Date.now(),
    work: holder.id,
    fields: { deletedAt: 0 },
  };
  return [undelete, ...writes];
}

export interface Imported {
  /** How many works brought something that the store lacked. */
  fresh: number;
  /** How many brought nothing. */
  known: number;
  areStored: boolean;
}

/** Nothing in the store is replaced, and a bad file changes nothing. */
export async function importWorks(store: Store, file: Blob): Promise<Imported> {
  const files = await unzip(file);
  const changes = readIndex(files.get(INDEX)).map((entry) =>
    changesFor(store, entry, files),
  );
  const fresh = changes.filter(({ length }) => length > 0).length;
  return {
    fresh,
    known: changes.length - fresh,
    areStored: await store.bring(changes.flat()),
  };
}
