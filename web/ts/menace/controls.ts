// What a visitor can do to MENACE. All of it is done by commands.

import type * as Menace from "#menace";
import { all, type Context, one } from "../extra.ts";
import { download } from "../files.ts";
import { csv } from "./chart.ts";
import { labelsPage } from "./labels.ts";
import type { Matchbox, Rules, Sight } from "./types.ts";

/** The training slider's stops: seconds to a beat, and what that comes to. */
const PACES = [
  ["0.3", "Move by move"],
  ["0.1", "Brisk"],
  ["0.003", "10 games a second"],
  ["0.0003", "100 a second"],
  ["0.00003", "1,000 a second"],
  ["0.000002", "10,000 a second"],
];

export function showRules(
  root: HTMLElement,
  { beads, rewards, merges, refills }: Rules,
): void {
  const numbers = [...beads, ...rewards];
  for (const [index, field] of all<HTMLInputElement>(
    root,
    ".rules [type=number]",
  ).entries())
    field.value = `${numbers[index]}`;
  one<HTMLInputElement>(root, "[name=refills]").checked = refills;
  one<HTMLInputElement>(root, "[name=merges]").checked = merges;
  const sets = all(root, "[data-rules]");
  for (const set of sets)
    set.ariaPressed = `${set.dataset.rules === `${numbers} ${merges} ${refills}`}`;
  one(root, ".rule-set").textContent =
    sets.find((set) => set.ariaPressed === "true")?.textContent ?? "Your own";
}

export function connectControls(
  context: Context<typeof Menace>,
  boxes: () => Matchbox[],
): void {
  const { element, root, exhibit, report } = context;
  const field = (name: string): HTMLInputElement => one(root, `[name=${name}]`);
  const sight = (): Sight => exhibit.sight();
  const pace = (): string[] => PACES[field("pace").valueAsNumber] ?? [];
  const save = (name: string, text: string): void =>
    download(name, new TextEncoder().encode(text));
  const train = (): string =>
    `set opponent ${field("opponent").value}\nset pace ${pace()[0]}`;

  function obey(script: string): void {
    report();
    for (const line of script.split("\n")) element.command(line).catch(report);
  }

  function start(script: string): void {
    obey(script);
    element.play();
  }

  /** On new boxes, beside the visitor's own. `about` says what is on the wall. */
  async function startBeside(
    name: string,
    script: string,
    about = "",
  ): Promise<void> {
    const loan = (await context.tool("keeper")).lend(name);
    report();
    explain(about);
    try {
      for (const line of script.split("\n")) await element.command(line);
    } finally {
      loan.end();
    }
    element.play();
  }

  function explain(about = ""): void {
    one(root, ".borrowed p").textContent =
      `${about} Your other boxes are set aside.`.trim();
  }

  function challenge(): void {
    const { opponent, stage } = sight();
    if (opponent !== "person") start("set opponent person\nplay");
    else start(stage === "over" || stage === "ready" ? "play" : "");
  }

  const actions: Record<string, (button: HTMLElement) => unknown> = {
    square({ dataset, ariaDisabled }): void {
      const { stage, is_resting } = sight();
      if (stage === "asking")
        start(ariaDisabled === "true" ? "" : `mark ${dataset.square}`);
      else if (is_resting) challenge();
    },
    challenge,
    train: () => start(`${train()}\nplay 1000000`),
    stop: () => obey("play 0"),
    step(): void {
      const isNew =
        sight().opponent !== field("opponent").value || sight().is_resting;
      obey(
        `${isNew ? `${train()}\nplay\n` : ""}set pace ${PACES[0]?.[0]}\nstep`,
      );
      element.pause();
    },
    refill: () =>
      start(`refill\n${sight().opponent === "person" ? "play" : ""}`),
    experiment({ dataset, textContent }): Promise<void> {
      field("opponent").value =
        dataset.experiment?.match(/opponent (\w+)/)?.[1] ?? "";
      const script = `set rules michie\n${dataset.experiment}\nclear\nplay ${dataset.games}`;
      return startBeside(`Experiment: ${textContent}`, script, dataset.about);
    },
    rules: ({ dataset }) => obey(`set rules ${dataset.set}`),
    fresh: () => startBeside("New boxes", "clear\nset opponent person\nplay"),
    back: async () => (await context.tool("keeper")).goBack(),
    keep: async () => (await context.tool("keeper")).settle(),
    export: () => download("menace-boxes.afterglow", exhibit.still()),
    csv: () => save("menace-results.csv", csv(exhibit.ledger())),
    labels: () => save("menace-labels.html", labelsPage(boxes())),
  };
  root.addEventListener("click", async ({ target }) => {
    const button = (target as Element).closest("button");
    try {
      if (button) await actions[button.name]?.(button);
    } catch (problem) {
      report(problem, () => button?.click());
    }
  });
  root.addEventListener("loaded", () => explain());
  explain();

  field("pace").addEventListener("input", () => {
    field("pace").ariaValueText = one(root, ".speed span").textContent =
      pace()[1] ?? "";
    obey(`set pace ${pace()[0]}`);
  });
  one(root, ".rules").addEventListener("change", () => {
    const numbers = all<HTMLInputElement>(root, ".rules [type=number]").map(
      ({ value }) => value || "none",
    );
    obey(`set beads ${numbers.slice(0, 4).join(" ")}
      set rewards ${numbers.slice(4).join(" ")}
      set empty ${field("refills").checked ? "refills" : "resigns"}
      set squares ${field("merges").checked ? "merged" : "apart"}`);
  });
}
