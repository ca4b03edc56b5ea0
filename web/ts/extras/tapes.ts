// A visitor's own files in the reader: text is punched, and a tape that sticks gets advice.
// The judging is in the workbench's module, so an exhibit that only runs pays nothing for it.

import type * as Bench from "#workbench";
import { type Context, one } from "../extra.ts";
import { inMuseum } from "../panel.ts";
import { importScript, startWasm } from "../scripts.ts";

interface Offer {
  cause: string;
  /** The `status` by which the trouble is plain to see. */
  state: string;
  elapsed: number;
  cure: "refit" | "go-on" | "another-tape" | "none";
  label: string;
  commands: string[];
}

let loaded: typeof Bench | undefined;

async function loadModule(): Promise<typeof Bench> {
  loaded ??= await startWasm(
    importScript<typeof Bench>(inMuseum("machines/workbench.js")),
    inMuseum("machines/workbench.wasm"),
  );
  return loaded;
}

/** Adds a button to the notice. Pressing it takes the notice down, as OK does. */
function addButton(
  { root, element, report }: Context,
  label: string,
  take: () => unknown,
): void {
  const button = document.createElement("button");
  button.textContent = label;
  button.addEventListener("click", async () => {
    try {
      await take();
      element.play();
    } catch (problem) {
      report(problem);
    }
  });
  one(root, ".notice p").append(document.createElement("br"), button);
}

/** Only puts a file in the reader. Text is punched in the machine's own code. */
export async function mount(
  { exhibit }: Context,
  file: Uint8Array,
): Promise<void> {
  const { punchText, modelOf } = await loadModule();
  exhibit.mount(punchText(modelOf(exhibit.still()), file) ?? file);
}

/** Says better why a file was refused, if it can. */
export async function explain(
  context: Context,
  file: Uint8Array,
  refusal: unknown,
): Promise<unknown> {
  const { wrongComputer, modelOf } = await loadModule();
  const cause = wrongComputer(modelOf(context.exhibit.still()), file);
  return cause ? new Error(cause) : refusal;
}

/** Waits until the machine has stuck as foreseen. Tells whether it has, with the same tape. */
async function hasStuck(
  context: Context,
  offer: Offer,
  left: AbortSignal,
): Promise<boolean> {
  while (!left.aborted) {
    const [state, elapsed] = context.exhibit.begin("status")?.split(" ") ?? [];
    if (Number(elapsed) >= offer.elapsed) return state === offer.state;
    await new Promise((resolve) =>
      context.root.addEventListener("frame", resolve, { once: true }),
    );
  }
  return false;
}

/** `start` is the machine as it was when Read In had just been pressed. */
export async function advise(
  context: Context,
  tape: Uint8Array,
  start: Uint8Array,
  left: AbortSignal,
): Promise<void> {
  const bench = new (await loadModule()).Workbench();
  bench.publish(tape);
  const offer: Offer | null = bench.advise(start);
  bench.free();
  if (!offer || !(await hasStuck(context, offer, left))) return;

  async function cure({ cure, commands }: Offer): Promise<void> {
    if (cure === "another-tape") one(context.root, "[name=mount]").click();
    for (const line of commands) await context.command(line);
    if (cure === "refit")
      await context.load(new File([tape as BlobPart], "tape"));
  }

  context.report(offer.cause);
  if (offer.cure !== "none") addButton(context, offer.label, () => cure(offer));
  const words = one(context.root, ".notice p").firstChild;
  left.addEventListener("abort", () => words?.isConnected && context.report());
}
