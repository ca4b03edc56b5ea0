// Says why a visitor's own tape was refused, or has stuck, and offers the cure. It is never seen.

import type { Computer } from "#computer";
import type { Offer } from "#workbench";
import type { Machine, Part } from "../../element/machine.ts";
import { loadWorkbench, mountFile } from "../shared/own-tapes.ts";

/** Waits until the machine has stuck as foreseen. Tells whether it has, with the same tape. */
async function hasStuck(
  { host, events }: Machine,
  offer: Offer,
  left: AbortSignal,
): Promise<boolean> {
  while (!left.aborted) {
    const { state, elapsed } = host.status();
    if (elapsed >= offer.elapsed) return state === offer.state;
    await events.next("frame");
  }
  return false;
}

function askForAnotherTape(machine: Machine<Computer>): void {
  const picker = document.createElement("input");
  picker.type = "file";
  picker.addEventListener("input", () =>
    machine.files.bring(picker, (file) => mountFile(machine, file)),
  );
  picker.click();
}

async function cure(
  machine: Machine<Computer>,
  offer: Offer,
  tape: Uint8Array,
): Promise<void> {
  if (offer.cure === "another-tape") askForAnotherTape(machine);
  for (const line of offer.commands) await machine.player.command(line);
  // As a file, so that it is watched again.
  if (offer.cure === "refit")
    await machine.files.load(new File([tape as BlobPart], "tape"));
  machine.player.play();
}

/** Runs the tape ahead of time, from `start`, to see whether it will stick. */
async function foresee(
  tape: Uint8Array,
  start: Uint8Array,
): Promise<Offer | undefined> {
  const { Workbench } = await loadWorkbench();
  const bench = new Workbench();
  try {
    bench.publish(tape);
    return bench.advise(start);
  } finally {
    bench.free();
  }
}

/** Call it before any time has passed. */
async function watch(
  machine: Machine<Computer>,
  tape: Uint8Array,
): Promise<void> {
  const { host, events, report, ended } = machine;
  const leaving = new AbortController();
  events.on("leaving", () => leaving.abort(), leaving.signal);
  const left = leaving.signal;
  ended.addEventListener("abort", () => leaving.abort(), { signal: left });

  const offer = await foresee(tape, host.still());
  if (!offer || !(await hasStuck(machine, offer, left))) return;

  const take = (): unknown => cure(machine, offer, tape).catch(report);
  const button =
    offer.cure === "none" ? undefined : { label: offer.label, take };
  events.emit("notice", { problem: offer.cause, cure: button });

  // The advice goes with its tape, unless another notice has taken its place.
  const replaced = new AbortController();
  events.on("notice", () => replaced.abort(), replaced.signal);
  left.addEventListener("abort", () => report(), { signal: replaced.signal });
}

export const part: Part<Computer> = {
  connect(_, machine) {
    const isTape = (bytes: Uint8Array): boolean =>
      machine.module.kindOf(bytes) !== "recording";
    machine.files.handlers.push({
      started(bytes, isVisitors) {
        // A page's own tape is meant to do what it does. And any tape runs as well without advice.
        if (isVisitors && isTape(bytes)) watch(machine, bytes).catch(() => {});
      },

      async explain(bytes) {
        if (!isTape(bytes)) return undefined;
        const { wrongComputer } = await loadWorkbench();
        const cause = wrongComputer(machine.host.model(), bytes);
        return cause ? new Error(cause) : undefined;
      },
    });
  },
};
