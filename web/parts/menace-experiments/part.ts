// The manifest's experiments. Each runs on new boxes, with the visitor's own set aside.

import type { Menace } from "#menace";
import { html } from "../../common/html.ts";
import type { Part } from "../../element/machine.ts";
import { connectButtons, startBeside } from "../shared/menace/commands.ts";

interface Experiment {
  label: string;
  /** What to look for. */
  about: string;
  /** Commands that choose its opponent and pace, and any rules that are not Michie's. */
  script: string;
  games: number;
}

interface Options {
  experiments: Experiment[];
}

function linesOf({ script, games }: Experiment): string[] {
  const settings = script.trim().split("\n");
  return ["set rules michie", ...settings, "clear", `play ${games}`];
}

export const part: Part<Menace, Options> = {
  markup: ({ experiments }) => html`
    <div class="choices" role="group" aria-label="Experiments">
      <span class="legend">Experiments</span>
      ${experiments.map(({ label }, index) => html`<button name="experiment" value="${index}">${label}</button>`)}
    </div>`,

  connect(root, machine, { experiments }) {
    connectButtons(root, machine, {
      async experiment(button): Promise<void> {
        const experiment = experiments[Number(button.value)];
        if (!experiment) return;
        await startBeside(machine, {
          name: `Experiment: ${experiment.label}`,
          about: experiment.about,
          lines: linesOf(experiment),
        });
      },
    });
  },
};
