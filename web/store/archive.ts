// Works, with all their versions, as one zip. docs/formats.md describes it.

import {
  strFromU8,
  strToU8,
  type Unzipped,
  unzipSync,
  type Zippable,
  zipSync,
} from "fflate";
import * as v from "valibot";
import type { Change, Write } from "./change.ts";
import { Id, LabelShape, Time } from "./shapes.ts";
import type { Store } from "./store.ts";
import { holds, newId, type Work } from "./work.ts";
import { crcOf, listedCrcs } from "./zip-checks.ts";

const INDEX = "afterglow.json";
const VERSION = 1;
/** Packed or unpacked. */
const MAX_BYTES = 512 << 20;
const MAX_FILES = 100_000;

const Picture = v.pipe(
  v.string(),
  v.regex(/^data:image\/jpeg;base64,[\w+/=]*$/),
);
const Entry = v.object({
  id: Id,
  ...LabelShape.entries,
  versions: v.pipe(
    v.array(
      v.object({
        id: Id,
        at: Time,
        isLandmark: v.optional(v.boolean()),
        // A work is not lost for the sake of its picture.
        picture: v.fallback(v.optional(Picture), undefined),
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

/** The names in the zip's own list of its files. It unpacks none of them. */
function namesWithinLimits(bytes: Uint8Array): string[] {
  const names: string[] = [];
  let total = 0;
  try {
    unzipSync(bytes, {
      filter({ name, size, originalSize }): boolean {
        names.push(name);
        // A file that is not packed takes its `size`, whatever else it claims.
        total += Math.max(size, originalSize);
        return false;
      },
    });
  } catch {
    throw damaged();
  }
  if (total > MAX_BYTES || names.length > MAX_FILES) throw tooBig();
  return names;
}

/** A damaged version would take its id, and the good one could then never be imported. */
function unzipChecked(bytes: Uint8Array): Unzipped {
  const names = namesWithinLimits(bytes);
  try {
    const crcs = listedCrcs(bytes, names);
    const files = unzipSync(bytes);
    const isWhole = Object.entries(files).every(
      ([name, content]) => crcOf(content) === crcs.get(name),
    );
    if (isWhole) return files;
  } catch {
    // It is refused below.
  }
  throw damaged();
}

/** The paths are from the index's folder, since an export may have been zipped again within one. */
async function unzip(file: Blob): Promise<Files> {
  if (file.size > MAX_BYTES) throw tooBig();
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (strFromU8(bytes.subarray(0, 2)) !== "PK") throw notAnExport();

  const files = Object.entries(unzipChecked(bytes)).map(([path, content]) => ({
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
  if (typeof index?.version === "number" && index.version > VERSION) {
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
