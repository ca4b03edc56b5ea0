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
import { changeDetector, watch } from "../shared/menace/watching.ts";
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

/** The slider's stop for a beat of so many microseconds. */
function stopNearest(beat: number): number {
  const distances = PACES.map(({ seconds }) =>
    Math.abs(Math.log((Number(seconds) * 1e6) / beat)),
  );
  return distances.indexOf(Math.min(...distances));
}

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

    // A choice goes by way of an event, so that every copy of this part hears of it.
    let chosenStop = slider.valueAsNumber;

    function showStop(stop: number): void {
      slider.valueAsNumber = stop;
      slider.ariaValueText = pace().label;
      setText(one(root, ".speed span"), pace().label);
    }

    events.follow("opponentChosen", (opponent) => {
      menu.value = opponent;
    });
    events.follow("paceChosen", (stop) => {
      chosenStop = stop;
      showStop(stop);
    });
    menu.addEventListener("input", () =>
      events.emit("opponentChosen", menu.value),
    );
    slider.addEventListener("input", () => {
      events.emit("paceChosen", slider.valueAsNumber);
      void obey(machine, [`set pace ${pace().seconds}`]);
    });
    // Training goes on against an experiment's opponent.
    events.on("newBoxes", () => {
      const { opponent } = hardware.sight();
      if (opponent !== "person") events.emit("opponentChosen", opponent);
    });

    const hasChanged = changeDetector();
    watch(root, machine, (sight) => {
      const { opponent, beat } = sight;
      const isUnderWay = isTraining(sight);
      // A script may have set it going otherwise. The slider says so for as long as that lasts.
      if (hasChanged(isUnderWay, opponent, beat)) {
        showStop(isUnderWay ? stopNearest(beat) : chosenStop);
        if (isUnderWay) events.emit("opponentChosen", opponent);
      }
      one(root, "[name=train]").toggleAttribute("hidden", isUnderWay);
      one(root, "[name=stop]").toggleAttribute("hidden", !isUnderWay);
      const ruleSet = ruleSetOf(rule_sets, sight.rules);
      setText(one(root, ".rule-set"), ruleSet?.label ?? "Your own");
    });
  },
};
