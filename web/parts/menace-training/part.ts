// Trains MENACE against an opponent, at a pace; or has it play the visitor.

import type { Menace, Sight } from "#menace";
import { one, setText } from "../../common/dom.ts";
import type { Part } from "../../element/machine.ts";
import {
  challenge,
  connectButtons,
  obey,
  start,
} from "../shared/menace/commands.ts";
import { type RuleSetOptions, ruleSetOf } from "../shared/menace/rule-sets.ts";
import { watch } from "../shared/menace/watching.ts";
import markup from "./markup.html";

interface Pace {
  /** How long a beat lasts, as `set pace` takes it. */
  seconds: string;
  /** What that comes to. */
  label: string;
}

const MOVE_BY_MOVE: Pace = { seconds: "0.3", label: "Move by move" };

/** The slider's stops. */
const PACES: Pace[] = [
  MOVE_BY_MOVE,
  { seconds: "0.1", label: "Brisk" },
  { seconds: "0.003", label: "10 games a second" },
  { seconds: "0.0003", label: "100 a second" },
  { seconds: "0.00003", label: "1,000 a second" },
  { seconds: "0.000002", label: "10,000 a second" },
];

/** As good as no end. */
const GAMES_OF_TRAINING = 1_000_000;

function isTraining({ opponent, gamesLeft, hasDied }: Sight): boolean {
  return opponent !== "person" && gamesLeft > 0 && !hasDied;
}

export const part: Part<Menace, RuleSetOptions> = {
  markup,

  connect(root, machine, { rule_sets }) {
    const { hardware, events, player } = machine;
    const menu = one<HTMLSelectElement>(root, "[name=opponent]");
    const slider = one<HTMLInputElement>(root, "[name=pace]");
    const pace = (): Pace => PACES[slider.valueAsNumber] ?? MOVE_BY_MOVE;

    function begin(games: number): string[] {
      return [
        `set opponent ${menu.value}`,
        `set pace ${pace().seconds}`,
        `play ${games}`,
      ];
    }

    function step(): void {
      const { opponent, isResting } = hardware.sight();
      const needsGame = isResting || opponent !== menu.value;
      const lines = needsGame ? begin(1) : [];
      void obey(machine, [
        ...lines,
        `set pace ${MOVE_BY_MOVE.seconds}`,
        "step",
      ]);
      player.pause();
    }

    connectButtons(root, machine, {
      train: () => start(machine, begin(GAMES_OF_TRAINING)),
      stop: () => obey(machine, ["play 0"]),
      step,
      challenge: () => challenge(machine),
    });
    slider.addEventListener("input", () => {
      const { seconds, label } = pace();
      slider.ariaValueText = label;
      setText(one(root, ".speed span"), label);
      void obey(machine, [`set pace ${seconds}`]);
    });
    // Training goes on against an experiment's opponent.
    events.on("newBoxes", () => {
      const { opponent } = hardware.sight();
      if (opponent !== "person") menu.value = opponent;
    });

    watch(root, machine, (sight) => {
      one(root, "[name=train]").toggleAttribute("hidden", isTraining(sight));
      one(root, "[name=stop]").toggleAttribute("hidden", !isTraining(sight));
      const ruleSet = ruleSetOf(rule_sets, sight.rules);
      setText(one(root, ".rule-set"), ruleSet?.label ?? "Your own");
    });
  },
};
