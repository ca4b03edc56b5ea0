// One instruction in slow motion, with its words moving between memory and the registers.

import type { Computer } from "#computer";
import type { Inside, Stage } from "#inside";
import { onButton, one, setAttribute, setText } from "../../common/dom.ts";
import type { Part } from "../../element/machine.ts";
import { isFollowable, View } from "../shared/inside/view.ts";
import { Diagram, JOURNEY_MS } from "./diagram.ts";
import markup from "./markup.html";
import { Stepper } from "./stepper.ts";

const FOLLOWING_MS = 100;
/** At full speed it shows only a sample, and not so often that none can be read. */
const SAMPLING_MS = 1000;
/** When it plays by itself, each stage stays for its journeys and this long more. */
const READING_MS = 1400;

const AT_FULL_SPEED =
  "The machine is running far too fast to follow, and these are only glimpses. Step pauses it, and takes one instruction apart.";

function stageMark({ name }: Stage, isCurrent: boolean): HTMLElement {
  const mark = document.createElement("li");
  mark.textContent = name;
  if (isCurrent) mark.ariaCurrent = "step";
  return mark;
}

export const part: Part<Computer> = {
  markup,

  connect(root, machine) {
    const stepper = new Stepper(machine);
    const diagram = new Diagram(root);
    const words = one(root, ".inside-words");
    const button = (name: string): HTMLElement =>
      one(root, `[data-does=${name}]`);
    let shown: Stage | undefined;
    /** The timer of the next step, while it plays by itself. */
    let playing: number | undefined;

    function show(inside: Inside): void {
      stepper.follow(inside);
      const { stages, index } = stepper;
      const stage = stages[index];
      if (!stage) return;
      if (stage !== shown) {
        const isBack = shown !== undefined && stages.indexOf(shown) > index;
        diagram.show(stage, stages[index - 1], isBack ? 0 : stepper.stageMs);
        one(root, ".slow-stages").replaceChildren(
          ...stages.map((each) => stageMark(each, each === stage)),
        );
        shown = stage;
      }
      const isSample = !isFollowable(machine);
      setText(
        words,
        isSample && stages.length > 1 ? AT_FULL_SPEED : stage.sentence,
      );
      // A machine that moves by itself would never let a screen reader finish.
      const isMoving =
        machine.player.isPlaying && machine.hardware.holds("run=1");
      setAttribute(words, "aria-live", isMoving ? "off" : "polite");
      setAttribute(button("back"), "aria-disabled", index === 0);
      setAttribute(button("run"), "aria-disabled", isMoving);
    }

    const view = new View(root, machine, {
      depth: "present",
      interval: () => (isFollowable(machine) ? FOLLOWING_MS : SAMPLING_MS),
      show,
    });

    function setPlaying(timer: number | undefined): void {
      clearTimeout(playing);
      playing = timer;
      setText(button("play"), timer === undefined ? "Play slowly" : "Hold it");
    }

    /** It ends where the machine halts, or when the reader scrolls away. */
    async function playOn(look: () => Inside): Promise<void> {
      const timer = playing;
      const hasStepped = view.isNear && (await stepper.step(look));
      if (playing !== timer) return;
      const { stages, index } = stepper;
      const hasHalted =
        index === stages.length - 1 && machine.host.status().state === "halted";
      if (!hasStepped || hasHalted) return setPlaying(undefined);
      const journeys = stages[index]?.transfers.length ?? 0;
      playAfter(READING_MS + journeys * JOURNEY_MS);
    }

    function playAfter(milliseconds: number): void {
      setPlaying(setTimeout(() => void view.act(playOn), milliseconds));
    }

    onButton(root, ({ dataset: { does } }) => {
      const wasPlaying = playing !== undefined;
      setPlaying(undefined);
      if (does === "back") void view.act(() => stepper.back());
      if (does === "step") void view.act((look) => stepper.step(look));
      if (does === "run") void view.act((look) => stepper.run(look()));
      if (does === "play" && !wasPlaying) playAfter(0);
    });
    machine.events.on("paused", (isPaused) => {
      if (!isPaused) setPlaying(undefined);
    });

    const sizes = new ResizeObserver(() => diagram.drawWires());
    sizes.observe(root);
    machine.ended.addEventListener("abort", () => {
      sizes.disconnect();
      clearTimeout(playing);
    });
  },
};
