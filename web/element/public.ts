// The types that an embedder sees. docs/embedding.md is their manual.

/** A file, or its bytes. */
export type Loadable = Blob | ArrayBuffer | ArrayBufferView;

export type ToolName = "time-machine" | "workbench" | "tour" | "embed";

/** The `detail` of each event that the element dispatches. */
export interface Announcements {
  ready: null;
  replayed: { matched: boolean; checksum: string };
  scored: { score: number };
  saved: { slot: number };
  caption: { text: string };
  toured: { finished: boolean };
}

export type ExhibitEvents = HTMLElementEventMap & {
  [Kind in keyof Announcements]: CustomEvent<Announcements[Kind]>;
};
