// The guided tour: captions, while a guide works the real controls.

import { type Context, one, type Tools, write } from "../extra.ts";
import { fetchJson } from "../files.ts";
import type { Loan } from "../keeping/keeper.ts";
import { addPanel, inMuseum, reveal } from "../panel.ts";
import { Guide } from "../tour/guide.ts";
import markup from "../tour/panel.html";

interface Tour {
  steps: { say: string; do: string }[];
  /** Said on handing over. */
  try: string;
}

export async function connect(context: Context): Promise<Tools["tour"]> {
  const { element, desk, name, ended } = context;
  const [tour, keeper] = await Promise.all([
    fetchJson<Tour>(inMuseum(`exhibits/${name}/tour.json`)),
    context.tool("keeper"),
  ]);
  let running: AbortController | undefined;
  let loan: Loan | undefined;

  async function goBack(): Promise<void> {
    running?.abort();
    panel.hidden = true;
    await loan?.undo();
    element.play();
  }

  const panel = addPanel(context, markup, {
    // With nothing to go back to, the visitor may as well stay.
    close: () =>
      running && loan?.isWorthUndoing ? goBack() : running?.abort(),
    return: goBack,
  });
  // Whoever touches the exhibit or another tool has taken over, unless it is only to pause.
  for (const kind of ["pointerdown", "keydown", "drop"]) {
    desk.addEventListener(
      kind,
      ({ isTrusted, target }) =>
        isTrusted &&
        !(target as Element).closest(".pause, .tour") &&
        running?.abort(),
      { capture: true, signal: ended },
    );
  }
  ended.addEventListener("abort", () => running?.abort());

  async function lead(signal: AbortSignal): Promise<void> {
    const guide = new Guide(context, signal);
    for (const [number, step] of tour.steps.entries()) {
      write(one(panel, "p"), step.say);
      element.dispatchEvent(
        new CustomEvent("caption", { detail: { text: step.say } }),
      );
      one<HTMLProgressElement>(panel, "progress").value =
        (number + 1) / (tour.steps.length + 1);
      for (const line of step.do.trim().split("\n")) await guide.obey(line);
    }
  }

  function handOver(finished: boolean): void {
    running = undefined;
    loan?.end();
    write(one(panel, "p"), finished ? tour.try : "Over to you.");
    write(one(panel, "[name=close]"), "Close");
    one<HTMLProgressElement>(panel, "progress").value = 1;
    element.dispatchEvent(new CustomEvent("toured", { detail: { finished } }));
  }

  return {
    open(): void {
      if (running) return;
      running = new AbortController();
      const { signal } = running;
      loan = keeper.lend("On from the tour", () => running?.abort());
      // At once, because the touch that stops the tour is the visitor's first.
      signal.addEventListener("abort", loan.end);
      write(one(panel, "[name=close]"), "End the tour");
      reveal(panel);
      element.play();
      lead(signal).then(
        () => handOver(true),
        (problem: unknown) => {
          if (!signal.aborted) context.report(problem);
          handOver(false);
        },
      );
    },
  };
}
