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
  const content = bytes && { ...write.content, bytes };
  return (
    content && {
      ...write,
      version: newId(),
      parent: write.version,
      content,
      replaces: false,
    }
  );
}

async function addVersion(tables: Transaction, write: Write): Promise<void> {
  const works = tables.objectStore("works");
  const contents = tables.objectStore("contents");
  const kindred = await works.index("kind").getAll(write.label.kind);
  // The journal, a migration or an import may bring one twice.
  if (kindred.some((work) => holds(work, write.version))) return;

  const home = homeOf(kindred, write);
  const followsOn = home !== undefined && newestOf(home).id === write.parent;
  const merged =
    home && !followsOn ? await merge(tables, write, home) : undefined;
  let work = home && (followsOn || merged) ? home : begin(write, home);
  if (work !== home && (await works.getKey(work.id))) work.id = newId();
  for (const each of merged ? [write, merged] : [write]) {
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
    const connection = await openDB<Tables>("afterglow", 1, {
      upgrade(fresh): void {
        fresh
          .createObjectStore("works", { keyPath: "id" })
          .createIndex("kind", "kind");
        fresh.createObjectStore("contents");
      },
      blocking: (): void => connection.close(),
    });
    return new Database(connection);
  }

  constructor(readonly connection: IDBPDatabase<Tables>) {}

  works(): Promise<Work[]> {
    return this.connection.getAll("works");
  }

  content(version: string): Promise<Content | undefined> {
    return this.connection.get("contents", version);
  }

  /** All of it is done, or none. */
  async #transact(
    action: (tables: Transaction) => Promise<void>,
  ): Promise<void> {
    const tables = this.connection.transaction(
      ["works", "contents"],
      "readwrite",
    );
    const attempt = action(tables).catch((problem: unknown) => {
      if (!tables.error) tables.abort();
      throw problem;
    });
    await Promise.all([attempt, tables.done]);
  }

  apply(change: Change): Promise<void> {
    return this.#transact(async (tables) => {
      if (change.type === "write") return addVersion(tables, change);
      const works = tables.objectStore("works");
      const work = await works.get(change.work);
      if (work) await works.put({ ...work, ...change.fields });
    });
  }

  /** For good, unless another tab has brought it back. */
  erase(id: string): Promise<void> {
    return this.#transact(async (tables) => {
      const work = await tables.objectStore("works").get(id);
      if (!work?.deletedAt) return;
      for (const version of work.versions)
        await tables.objectStore("contents").delete(version.id);
      await tables.objectStore("works").delete(id);
    });
  }
}
