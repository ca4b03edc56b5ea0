// The shelf: fetches a tape of the catalogue, checks it, keeps it, and starts it.

import { all, type Context, type Hooks } from "../extra.ts";
import { addressOf, fetchTape, type Tape, wrongTape } from "../shelf-tapes.ts";
import { keepTape, readTape } from "../store/tapes.ts";

interface Entry {
  card: HTMLElement;
  title: string;
  model: string;
  script: string;
  /** None for a program of our own, which came with the exhibit. */
  tapes: Tape[];
  /** Which of the things marked `data-for` it needs. */
  uses: string[];
}

export function connect(context: Context): Hooks {
  const { element, root, exhibit, machine, report } = context;
  const { sha256 } = machine;
  const entries: Entry[] = all(root, "[data-entry]").map((card) => ({
    ...JSON.parse(card.dataset.entry ?? ""),
    card,
  }));
  const buttons = all(root, ".shelf button");
  /** For this visit, in case storage is full or forbidden. */
  const inHand = new Map<string, Uint8Array>();
  /** A slow download must not replace what was chosen after it. */
  let choices = 0;

  async function keep(hash: string, lines: Uint8Array): Promise<void> {
    inHand.set(hash, lines);
    await keepTape(hash, lines).catch(() => {});
  }

  async function obtain(tape: Tape): Promise<void> {
    let lines =
      inHand.get(tape.sha256) ?? (await readTape(tape.sha256).catch(() => {}));
    if (!lines || sha256(lines) !== tape.sha256) {
      const url = addressOf(
        tape,
        element.getAttribute("shelf") || root.dataset.shelf,
      );
      lines = await fetchTape(url);
      if (sha256(lines) !== tape.sha256) {
        throw wrongTape(url);
      }
      await keep(tape.sha256, lines);
    }
    exhibit.publish(tape.path.replace(/.*\//, ""), lines);
  }

  /** With no entry, the card for a visitor's own tape shows, and so do the usual controls. */
  function show(chosen?: Entry): void {
    entries.forEach((entry, index) => {
      entry.card.toggleAttribute("data-shown", entry === chosen);
      buttons[index]?.setAttribute("aria-pressed", String(entry === chosen));
    });
    context.notes.shelf = chosen?.title;
    const uses = chosen?.uses ?? ["own-tape", "ships"];
    for (const part of all(root, "[data-for]")) {
      part.toggleAttribute("data-shown", uses.includes(part.dataset.for ?? ""));
    }
  }

  async function start(entry: Entry): Promise<void> {
    const choice = ++choices;
    await Promise.all(entry.tapes.map(obtain));
    if (choice !== choices) return;
    context.replace(() => exhibit.perform(entry.model, entry.script));
    show(entry);
  }

  entries.forEach((entry, index) => {
    const button = buttons[index];
    button?.addEventListener("click", async () => {
      report();
      // Now, while the click still lets a page make sound.
      if (entry.uses.includes("sound"))
        all(root, "[name=sound]:not(:checked)")[0]?.click();
      button.ariaBusy = "true";
      try {
        await start(entry);
        element.play();
        const keyboard = entry.uses.includes("typewriter")
          ? ".sheet"
          : "[data-scope]";
        all(root, keyboard)[0]?.focus();
      } catch (problem) {
        const message = `${entry.title}: ${(problem as Error).message}`;
        report(Object.assign(new Error(message), problem), () =>
          button.click(),
        );
      }
      button.ariaBusy = null;
    });
  });
  for (const power of all(root, "[data-power]")) {
    power.addEventListener("click", () => {
      choices++;
      show(power.dataset.power === entries[0]?.model ? entries[0] : undefined);
    });
  }
  show(entries[0]);

  const holding = (hash?: string): Entry | undefined =>
    entries.find((entry) => entry.tapes.some((tape) => tape.sha256 === hash));

  /** The entry whose tapes the recording that is being opened has asked for. */
  let needed: Entry | undefined;
  root.addEventListener("notes", () => {
    const entry = entries.find(({ title }) => title === context.notes.shelf);
    if (entry) show(entry);
  });

  return {
    assembled: (tape) =>
      show(entries.find(({ script }) => script.includes(`mount ${tape}`))),
    // A recording names its shelf tapes, and does not hold them.
    async obtain(hash: string): Promise<boolean> {
      const entry = holding(hash);
      if (!entry) return false;
      await Promise.all(entry.tapes.map(obtain));
      needed = entry;
      return true;
    },
    async load(bytes: Uint8Array, plainly: () => void): Promise<void> {
      const hash = sha256(bytes);
      const known = holding(hash);
      if (known) {
        await keep(hash, bytes);
        return start(known);
      }
      plainly();
      choices++;
      show(needed);
      needed = undefined;
    },
  };
}
