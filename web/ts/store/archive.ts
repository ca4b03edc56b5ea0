// Works, with all their versions, as one zip. docs/formats.md describes it.

import {
  strFromU8,
  strToU8,
  type UnzipFileInfo,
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

const Id = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
const Text = v.pipe(v.string(), v.maxLength(1000));
const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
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

const pathOf = (version: string): string => `contents/${version}`;

export async function exportWorks(
  store: Store,
  works: Work[],
): Promise<Uint8Array> {
  const files: Zippable = {};
  const entries: Entry[] = [];
  for (const { id, kind, exhibit, topic, name, facts, versions } of works) {
    const entry: Entry = {
      id,
      kind,
      exhibit,
      topic,
      name,
      facts,
      versions: [],
    };
    for (const version of versions) {
      // Another tab may be thinning the old ones away.
      const content = await store.read(version.id).catch(() => undefined);
      if (!content) continue;
      const { at, isLandmark } = version;
      entry.versions.push({
        id: version.id,
        at,
        isLandmark,
        picture: content.picture,
      });
      files[pathOf(version.id)] = content.bytes;
    }
    if (entry.versions.length === 0)
      throw new Error(`“${name}” could not be read: try again`);
    entries.push(entry);
  }
  files[INDEX] = strToU8(
    JSON.stringify({ version: VERSION, works: entries }, null, 1),
  );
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

/** By their paths below the index, which may have been zipped again within a folder. */
async function unzip(file: Blob): Promise<Map<string, Uint8Array>> {
  if (file.size > MAX_BYTES) throw tooBig();
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (strFromU8(bytes.subarray(0, 2)) !== "PK") throw notAnExport();
  let size = 0;
  let count = 0;
  const weigh = ({ originalSize }: UnzipFileInfo): boolean => {
    size += originalSize;
    count++;
    return false;
  };
  let files: [string, Uint8Array][];
  try {
    unzipSync(bytes, { filter: weigh });
    if (size > MAX_BYTES || count > MAX_FILES) throw tooBig();
    files = Object.entries(unzipSync(bytes));
  } catch (problem) {
    throw size > MAX_BYTES || count > MAX_FILES ? problem : damaged();
  }
  const paths = files.map(([path]) => path.replaceAll("\\", "/").toLowerCase());
  const index = paths.find((path) => `/${path}`.endsWith(`/${INDEX}`));
  if (index === undefined) throw notAnExport();
  const folder = index.slice(0, -INDEX.length);
  return new Map(
    files.map(([, each], at) => [paths[at]?.replace(folder, "") ?? "", each]),
  );
}

function readIndex(bytes?: Uint8Array): Entry[] {
  let index: { version?: unknown; works?: unknown } | null;
  try {
    index = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw damaged();
  }
  if (Number(index?.version) > VERSION)
    throw new Error(
      "this export was made by a newer Afterglow: reload, or update the museum",
    );
  const entries = v.safeParse(v.array(Entry), index?.works);
  if (!entries.success) throw damaged();
  return entries.output;
}

/** The versions that the store lacks go on from the last that it has, or else begin a work. */
function changesFor(
  store: Store,
  entry: Entry,
  files: Map<string, Uint8Array>,
): Change[] {
  const { id, versions, ...label } = entry;
  const holderOf = (version: string): Work | undefined =>
    store.everything().find((work) => holds(work, version));
  const known = versions.findLastIndex((version) => holderOf(version.id));
  const writes = versions.slice(known + 1).map((version, offset): Write => {
    const bytes = files.get(pathOf(version.id));
    if (!bytes) throw damaged();
    const parent = versions[known + offset];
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
  const holder = holderOf(versions[known]?.id ?? "");
  if (!holder?.deletedAt) return writes;
  const fields = { deletedAt: 0 };
  return [
    { type: "amend", id: newId(), at: Date.now(), work: holder.id, fields },
    ...writes,
  ];
}

export interface Imported {
  /** How many works brought something that the store lacked. */
  fresh: number;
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
