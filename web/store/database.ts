// The store's tables in IndexedDB. Each change is one transaction, so tabs take turns.

import {
  type DBSchema,
  type IDBPDatabase,
  type IDBPTransaction,
  openDB,
} from "idb";
import {
  begin,
  type Change,
  extend,
  homeOf,
  MERGING,
  type Write,
} from "./change.ts";
import { mergeDocuments } from "./documents.ts";
import { thin } from "./thinning.ts";
import { transact } from "./transact.ts";
import {
  type Content,
  holds,
  type Kind,
  newestOf,
  newId,
  type Work,
} from "./work.ts";

interface Tables extends DBSchema {
  works: { key: string; value: Work; indexes: { kind: Kind } };
  /** By the id of a version. */
  contents: { key: string; value: Content };
}

const DATABASE = "afterglow";
const DATABASE_VERSION = 1;

type Transaction = IDBPTransaction<Tables, ["works", "contents"], "readwrite">;

/** Both tabs' changes in one, as a further write. Nothing, if they cannot both hold. */
async function merge(
  tables: Transaction,
  write: Write,
  home: Work,
): Promise<Write | undefined> {
  if (!MERGING.includes(home.kind)) return undefined;
  const contents = tables.objectStore("contents");
  const base = await contents.get(write.parent ?? "");
  const theirs = await contents.get(newestOf(home).id);
  const bytes = mergeDocuments(base?.bytes, write.content.bytes, theirs?.bytes);
  if (!bytes) return undefined;
  return {
    ...write,
    version: newId(),
    parent: write.version,
    content: { ...write.content, bytes },
    replaces: false,
  };
}

/** The work that a write goes to, and the versions that it adds there. */
interface Placement {
  work: Work;
  writes: Write[];
}

/** A write follows on from its home's newest version, or is merged with it, or begins a work. */
async function place(
  tables: Transaction,
  write: Write,
  home: Work | undefined,
): Promise<Placement> {
  if (home) {
    const followsOn = newestOf(home).id === write.parent;
    if (followsOn) return { work: home, writes: [write] };
    const merged = await merge(tables, write, home);
    if (merged) return { work: home, writes: [write, merged] };
  }
  const work = begin(write, home);
  const isIdTaken = await tables.objectStore("works").getKey(work.id);
  if (isIdTaken) work.id = newId();
  return { work, writes: [write] };
}

async function addVersion(tables: Transaction, write: Write): Promise<void> {
  const works = tables.objectStore("works");
  const contents = tables.objectStore("contents");
  const ofKind = await works.index("kind").getAll(write.label.kind);
  // The journal, a migration or an import may bring one twice.
  if (ofKind.some((work) => holds(work, write.version))) return;

  const placement = await place(tables, write, homeOf(ofKind, write));
  let { work } = placement;
  for (const each of placement.writes) {
    work = extend(work, each);
    await contents.put(each.content, each.version);
  }

  const versions = thin(work.versions);
  for (const version of work.versions) {
    if (!versions.includes(version)) await contents.delete(version.id);
  }
  await works.put({ ...work, versions });
}

export class Database {
  /** A newer museum in another tab may want to change the tables, and then this one lets go. */
  static async open(): Promise<Database> {
    const connection = await openDB<Tables>(DATABASE, DATABASE_VERSION, {
      upgrade(fresh): void {
        const works = fresh.createObjectStore("works", { keyPath: "id" });
        works.createIndex("kind", "kind");
        fresh.createObjectStore("contents");
      },
      blocking: (): void => connection.close(),
    });
    return new Database(connection);
  }

  constructor(readonly connection: IDBPDatabase<Tables>) {}

  works(): Promise<Work[]> {
    return transact(
      () => this.connection.transaction("works"),
      ({ store }) => store.getAll(),
    );
  }

  content(version: string): Promise<Content | undefined> {
    return transact(
      () => this.connection.transaction("contents"),
      ({ store }) => store.get(version),
    );
  }

  #change(action: (tables: Transaction) => Promise<void>): Promise<void> {
    return transact(
      () => this.connection.transaction(["works", "contents"], "readwrite"),
      action,
    );
  }

  apply(change: Change): Promise<void> {
    return this.#change(async (tables) => {
      if (change.type === "write") return addVersion(tables, change);
      const works = tables.objectStore("works");
      const work = await works.get(change.work);
      if (work) await works.put({ ...work, ...change.fields });
    });
  }

  /** For good, unless another tab has brought it back. */
  erase(id: string): Promise<void> {
    return this.#change(async (tables) => {
      const work = await tables.objectStore("works").get(id);
      if (!work?.deletedAt) return;
      for (const version of work.versions) {
        await tables.objectStore("contents").delete(version.id);
      }
      await tables.objectStore("works").delete(id);
    });
  }
}
