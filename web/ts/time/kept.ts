// The time machine's lists: moments that the visitor has named, and visits that kept themselves.

import { type Context, one } from "../extra.ts";
import { when } from "../keeping/dates.ts";
import { listWorks } from "../keeping/list.ts";
import { pictureOf } from "../keeping/picture.ts";
import { freeName, type Label, newestOf, type Work } from "../store/work.ts";
import { pack } from "./moment.ts";
import type { Traveller } from "./traveller.ts";

export async function listKept(
  context: Context,
  panel: HTMLElement,
): Promise<void> {
  const keeper = await context.tool("keeper");
  const { store } = keeper;

  async function open(work: Work): Promise<void> {
    context.element.pause();
    await keeper.open(work);
  }

  listWorks(context, store, one(panel, ".saves"), {
    has: ({ kind, exhibit }) => kind === "moment" && exhibit === context.name,
    open,
  });
  listWorks(context, store, one(panel, ".visits"), {
    has: ({ kind, exhibit }) =>
      kind === keeper.label.kind && exhibit === context.name,
    title: (work) => `${work.name}, ${when(newestOf(work).at)}`,
    open,
  });
}

export async function keepNamed(
  context: Context,
  traveller: Traveller,
  wanted: string,
): Promise<void> {
  const content = {
    bytes: pack(traveller.own()),
    picture: pictureOf(context.root),
  };
  const store = await context.store();
  const exhibit = context.name;
  const stem = wanted.trim() || new Date().toLocaleString();
  const name = freeName(stem, store.list({ kind: "moment", exhibit }));
  const label: Label = { kind: "moment", exhibit, topic: "", name, facts: {} };
  await store.write({ label, content }).stored;
}
