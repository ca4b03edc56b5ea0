// The front door for files. The work is done by opening.ts, which is fetched when the first one comes.

import { whileBusy } from "./busy.ts";
import type { Desk } from "./desk.ts";
import type { FileHandler, Files, Machine } from "./machine.ts";
import type * as Opening from "./opening.ts";
import type { Loadable } from "./public.ts";

export class RoomFiles implements Files {
  readonly handlers: FileHandler[] = [];
  isQuiet = false;

  constructor(
    readonly visit: { machine: Machine; desk: Desk },
    readonly loadOpening: () => Promise<typeof Opening>,
  ) {}

  async load(file: Loadable): Promise<void> {
    const opening = await this.loadOpening();
    await opening.load(this.visit, file, { isQuiet: false });
  }

  async loadQuietly(file: Loadable): Promise<void> {
    const opening = await this.loadOpening();
    await opening.load(this.visit, file, { isQuiet: true });
  }

  async find(sha256: string): Promise<Uint8Array> {
    const opening = await this.loadOpening();
    const found = await opening.find(this.visit.machine, sha256);
    return found.bytes;
  }

  bring(
    brought: DataTransfer | HTMLInputElement,
    open?: (file: File) => Promise<void>,
  ): void {
    const file = brought.files?.[0];
    if (!file) return;
    // A drop's folders must be taken before anything is awaited.
    const held = this.handlers.find((handler) => handler.hold)?.hold?.(brought);
    void this.#open(file, open ?? held ?? (() => this.load(file)));
  }

  replace(action: () => void): void {
    const { events } = this.visit.machine;
    events.emit("leaving");
    action();
    events.emit("loaded");
  }

  async #open(file: File, open: (file: File) => Promise<void>): Promise<void> {
    const { machine } = this.visit;
    const { events, exhibit, player, report } = machine;
    try {
      await whileBusy(machine, async () => {
        await exhibit.settled();
        report();
        await open(file);
      });
      // A moment waits for the visitor.
      if (!this.isQuiet) player.play();
    } catch (problem) {
      const folder = file.webkitRelativePath.split("/")[0];
      const retry = (): unknown => this.#open(file, open);
      events.emit("notice", { problem, about: folder || file.name, retry });
    }
  }
}
