// Damaged exports, journals, documents and keys of the first release, in a database that is in memory.

import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { restoreStorage } from "../releases/storage.js";
import { assertRefusal, damagedBytes, damagedJson, fuzz } from "./fuzzing.js";
import { fetchFile, load, REPO } from "./modules.js";

class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

Uint8Array.fromBase64 ??= (text) => new Uint8Array(Buffer.from(text, "base64"));
globalThis.navigator ??= {};
Object.assign(globalThis, {
  fetch: fetchFile,
  document: { addEventListener() {} },
  addEventListener() {},
  BroadcastChannel: class {
    postMessage() {}
  },
});

const web = await load(
  "store/archive",
  "store/documents",
  "store/journal",
  "store/journal-reading",
  "store/labels",
  "store/open",
  "store/store",
  "pages/mine/describing",
);

function keptBy(release) {
  const file = new URL(`tests/releases/${release}/storage.json`, REPO);
  return JSON.parse(readFileSync(file));
}

/** The store of a browser that has kept this, and nothing else. */
async function storeWith(kept) {
  globalThis.indexedDB = new IDBFactory();
  globalThis.localStorage = new Storage();
  await restoreStorage({ localStorage: {}, databases: [], ...kept });
  return web.openStore();
}

/** Each work's name and newest bytes, by its id. */
async function contentsOf(store) {
  const contents = {};
  for (const { id, name, versions } of store.list({})) {
    const { bytes } = await store.read(versions.at(-1).id);
    contents[id] = { name, bytes };
  }
  return contents;
}

const importInto = (store, zip) => web.importWorks(store, new Blob([zip]));

/** `/mine/` can show all that is in it, and its export opens in another browser. */
async function assertSound(store) {
  const contents = await contentsOf(store);
  for (const { id, kind } of store.list({}))
    web.excerptOf(kind, contents[id].bytes);
  const other = new web.Store(false);
  await importInto(other, await web.exportWorks(store, store.list({})));
  assert.deepEqual(await contentsOf(other), contents);
}

const released = await storeWith(keptBy("0.2.0"));
const bytesOf = async ({ versions }) =>
  (await released.read(versions.at(-1).id)).bytes;
const worksOf = (...kinds) => kinds.flatMap((kind) => released.list({ kind }));

// Exports

const few = ["scores", "keys", "save"].map((kind) => worksOf(kind)[0]);
const exported = await web.exportWorks(released, few);
const files = unzipSync(exported);
const inExport = new web.Store(false);
await importInto(inExport, exported);

/** Tells whether it was taken. If it was not, nothing has changed. */
async function tryImport(store, zip) {
  const before = store.everything();
  try {
    await importInto(store, zip);
    return true;
  } catch (problem) {
    assertRefusal(problem);
    assert.deepEqual(store.everything(), before);
    return false;
  }
}

fuzz(
  "a damaged export is refused, or gives just what was exported",
  { inputs: damagedBytes([exported]), rounds: 200 },
  async (zip) => {
    const store = new web.Store(false);
    if (!(await tryImport(store, zip))) return false;
    assert.deepEqual(await contentsOf(store), await contentsOf(inExport));
    return true;
  },
);

fuzz(
  "an export with any index takes nothing away, and twice is as once",
  {
    inputs: damagedJson([JSON.parse(strFromU8(files["afterglow.json"]))]),
    rounds: 25,
  },
  async (index) => {
    const text = strToU8(JSON.stringify(index));
    const zip = zipSync({ ...files, "afterglow.json": text }, { level: 0 });
    const store = await storeWith({});
    const own = { bytes: web.writeDocument({ entries: { own: "KeyA" } }) };
    const { version } = store.write({ label: web.KEYS, content: own });
    if (!(await tryImport(store, zip))) return false;
    assert.deepEqual(await store.read(version), own);
    assert.equal((await importInto(store, zip)).fresh, 0);
    await assertSound(store);
    return true;
  },
);

test("files that share one megabyte, and claim to be empty, count for their true size", async () => {
  const names = Array.from({ length: 600 }, (_, number) => `file ${number}`);
  const empty = names.map((name) => [name, new Uint8Array()]);
  const all = { ...Object.fromEntries(empty), big: new Uint8Array(1 << 20) };
  const zip = Buffer.from(zipSync(all, { level: 0 }));
  for (const name of names) {
    // In the list at the end, a file's size is 26 bytes before its name.
    zip.writeUInt32LE(1 << 20, zip.lastIndexOf(`${name}PK`) - 26);
  }
  await assert.rejects(importInto(new web.Store(false), zip), /over the limit/);
});

test("an export opens when another program has zipped it, as zip64 and with a comment", async () => {
  const list = Buffer.from(exported.subarray(0, -22));
  const end = Buffer.from(exported.subarray(-22));
  const record = Buffer.alloc(56, 0).fill("PK\x06\x06", 0, 4);
  record.writeUInt32LE(end.readUInt16LE(8), 32);
  record.writeUInt32LE(end.readUInt32LE(16), 48);
  const pointer = Buffer.alloc(20, 0).fill("PK\x06\x07", 0, 4);
  pointer.writeUInt32LE(list.length, 8);
  end.fill(0xff, 8, 20).writeUInt16LE(4, 20);
  const zip = Buffer.concat([list, record, pointer, end, Buffer.from("Mine")]);
  assert.equal((await importInto(new web.Store(false), zip)).fresh, few.length);
});

test("an export opens however long its names are", async () => {
  const store = new web.Store(false);
  const label = web.kioskScoresOf("A long night. ".repeat(100));
  store.write({ label, content: { bytes: web.writeDocument({}) } });
  await assertSound(store);
});

// The journal

async function journalEntries() {
  globalThis.localStorage = new Storage();
  const [{ id, kind, exhibit, topic, name, facts }] = few;
  const label = { kind, exhibit, topic, name, facts };
  const content = { bytes: await bytesOf(few[0]) };
  const change = { id: "1".repeat(32), at: 1e12 };
  const write = { type: "write", version: change.id, parent: id };
  const amendment = { type: "amend", work: id, fields: { name: "Best" } };
  return [{ ...write, label, content }, amendment].map((rest) => {
    web.addToJournal({ ...change, ...rest }, 0);
    return JSON.parse(Object.values(localStorage)[0]);
  });
}

fuzz(
  "whatever is in the journal, the store opens",
  { inputs: damagedJson(await journalEntries()), rounds: 80 },
  async (entry) => {
    const key = `afterglow.journal.1.${"1".repeat(32)}`;
    const kept = { localStorage: { [key]: JSON.stringify(entry) } };
    const store = await storeWith(kept);
    await assertSound(store);
    return store.everything().length > 0;
  },
);

test("the journal gives back every kind of work that a release has kept", async () => {
  globalThis.localStorage = new Storage();
  const writes = [];
  for (const { id, versions, chosenAt, deletedAt, ...label } of released.list(
    {},
  )) {
    const { id: version, at } = versions.at(-1);
    const { bytes, picture = "" } = await released.read(version);
    const content = { bytes, picture };
    const write = { type: "write", id, at, label, version, content };
    web.addToJournal(write, 0);
    writes.push({ ...write, place: 0 });
  }
  assert.deepEqual(new Set(web.readJournal()), new Set(writes));
});

// The keys of 0.1.0

const first = keptBy("0.1.0");

/** Each value that it kept, damaged, as all that a browser has. */
const oldKeys = fc.oneof(
  ...Object.entries(first.localStorage).map(([key, text]) =>
    damagedJson([JSON.parse(text)]).map((value) => ({
      localStorage: { [key]: JSON.stringify(value) },
    })),
  ),
  ...first.databases.flatMap(({ stores: [table], ...database }) => {
    if (database.name === "afterglow-shelf") return [];
    const withValue = (value) => ({
      databases: [{ ...database, stores: [{ ...table, values: [value] }] }],
    });
    return damagedJson(table.values.slice(0, 1))
      .filter((value) => !/"\$(bytes|blob)":[^"]/.test(JSON.stringify(value)))
      .map(withValue);
  }),
);

/** A key that has gone had only texts in it, and they have all been kept. */
function assertTextsKept(key, text, [content]) {
  if (!/\.(source|keys)\./.test(key)) return;
  const value = JSON.parse(text);
  const { files, entries } = web.readDocument(content?.bytes) ?? {};
  const texts = /(own|shared)$/.test(key) ? value.files : value;
  assert.deepEqual(
    Object.entries(files ?? entries ?? {}),
    Object.entries(texts),
  );
}

async function checkMove(kept) {
  const store = await storeWith(kept);
  const contents = await contentsOf(store);
  const isMoved = store.list({ kind: "unreadable" }).length === 0;
  for (const [key, text] of Object.entries(kept.localStorage ?? {})) {
    assert.equal(localStorage.getItem(key), isMoved ? null : text);
    if (isMoved) assertTextsKept(key, text, Object.values(contents));
  }
  assert.deepEqual(await contentsOf(await web.openStore()), contents);
  await assertSound(store);
  return isMoved;
}

fuzz(
  "a key of the first release is moved whole, or stays and is listed, and only once",
  { inputs: oldKeys, rounds: 30 },
  checkMove,
);

test("a file keeps its text, whatever it is called", async () => {
  const text = '{"prototype": "a", "constructor": "b", "__proto__": "c"}';
  const kept = { localStorage: { "afterglow.source.1.lander.rim": text } };
  assert.ok(await checkMove(kept));
});

// Documents

const documents = await Promise.all(
  worksOf("program", "scores", "keys").map(async (work) =>
    JSON.parse(strFromU8(await bytesOf(work))),
  ),
);
const asBytes = (value) => strToU8(JSON.stringify(value));

fuzz(
  "any document can be shown, as any kind of work",
  { inputs: damagedJson(documents), rounds: 500 },
  (document) => {
    const bytes = asBytes(document);
    for (const other of documents.map(asBytes)) {
      web.changeBetween(bytes, other);
      web.changeBetween(other, bytes);
    }
    const kinds = ["program", "scores", "keys"];
    return kinds.map((kind) => web.excerptOf(kind, bytes)).join("") !== "";
  },
);

const twoTabs = fc
  .constantFrom(...documents)
  .chain((base) =>
    fc.tuple(fc.constant(base), damagedJson([base]), damagedJson([base])),
  );

/** By path: each value that is not an object, as JSON. */
function leavesOf(value, path = []) {
  const isObject = value instanceof Object && !Array.isArray(value);
  if (!isObject) return [[JSON.stringify(path), JSON.stringify(value)]];
  return Object.entries(value).flatMap(([key, inner]) =>
    leavesOf(inner, [...path, key]),
  );
}

fuzz(
  "a merging of two tabs' documents has all that either wrote",
  { inputs: twoTabs, rounds: 300 },
  ([base, ...tabs]) => {
    const bytes = web.mergeDocuments(...[base, ...tabs].map(asBytes));
    if (!bytes) return false;
    const before = new Map(leavesOf(base));
    const merged = new Map(leavesOf(JSON.parse(strFromU8(bytes))));
    for (const [path, value] of tabs.flatMap((tab) => leavesOf(tab))) {
      if (value !== before.get(path)) assert.equal(merged.get(path), value);
    }
    return true;
  },
);
