// The controls that concern the visit and not the machine: notices, settings, files and size.

import type { ToolName } from "./element.ts";
import { type Context, type Extra, one } from "./extra.ts";
import type * as Diagnosis from "./extras/diagnosis.ts";
import type * as Opening from "./extras/opening.ts";
import { isLoadFailure } from "./failure.ts";
import { acceptDrops } from "./files.ts";
import { importOwn } from "./loader.ts";

/** The core's messages are in lower case, to follow "error:" at a terminal. */
export function sentence(problem: unknown): string {
  const message = problem instanceof Error ? problem.message : String(problem);
  return `${message.charAt(0).toUpperCase()}${message.slice(1)}.`;
}

/** Puts a problem into words. One of loading gets a button, and its cure if that can be fetched. */
export function showProblem(
  place: HTMLElement,
  problem: unknown,
  retry?: () => void,
): void {
  const words = new Text(problem ? sentence(problem) : "");
  place.replaceChildren(words);
  if (!isLoadFailure(problem)) return;
  importOwn<typeof Diagnosis>("extras/diagnosis.js").then(
    ({ addCure }) => addCure(words, problem),
    () => {},
  );
  if (!retry) return;
  const button = document.createElement("button");
  button.textContent = "Try again";
  button.addEventListener("click", retry);
  place.append(document.createElement("br"), button);
}

export class View {
  readonly root: HTMLElement;

  constructor(readonly context: Context) {
    this.root = context.root;
  }

  /** Shows a problem until it is dismissed; with none, takes the last one down. */
  notify(problem?: unknown, retry?: () => void): void {
    showProblem(one(this.root, ".notice p"), problem, retry);
    one(this.root, ".notice").toggleAttribute("data-on", !!problem);
  }

  showPaused(paused: boolean): void {
    this.root.toggleAttribute("data-paused", paused);
    this.root.dispatchEvent(new Event("paused"));
    one(this.root, ".pause").ariaLabel = paused ? "Play" : "Pause";
  }

  connect(): void {
    const { exhibit, element: player, hooks } = this.context;
    // An exhibit that is played by keys has this from the start.
    const greet = (): unknown =>
      this.context.extra<Extra>("keyboard").then(
        ({ connect }) => connect(this.context),
        () => {},
      );
    for (const kind of ["pointerdown", "focusin"])
      this.root.addEventListener(kind, greet, { once: true });
    this.root.addEventListener("click", ({ target }) => {
      const tool = (target as HTMLElement).dataset.tool as ToolName;
      // The element reports its own failure.
      if (tool) player.open(tool).catch(() => {});
    });
    // Either button takes the notice down, before a retry can put up another.
    one(this.root, ".notice").addEventListener(
      "click",
      ({ target }) => (target as Element).closest("button") && this.notify(),
      true,
    );
    one(this.root, ".pause").addEventListener("click", () =>
      this.root.hasAttribute("data-paused") ? player.play() : player.pause(),
    );
    // A script or the pen can do nothing unless time passes, so using one ends a pause.
    for (const kind of ["click", "pointerdown", "keydown"]) {
      this.root.addEventListener(kind, (event) => {
        const selector = kind === "click" ? "[data-script]" : "canvas";
        const isTab = event instanceof KeyboardEvent && event.key === "Tab";
        if (!isTab && (event.target as Element).closest(selector))
          player.play();
      });
    }

    const bring = (
      brought: DataTransfer | HTMLInputElement,
      isMounted = false,
    ): void => {
      const file = brought.files?.[0];
      if (!file) return;
      // A drop's folders must be taken before anything is awaited.
      const open = hooks.open?.(brought);
      this.context
        .extra<typeof Opening>("opening")
        .then(
          (opening) => opening.bring(this.context, file, isMounted, open),
          this.context.report,
        );
    };
    acceptDrops(this.root, bring);

    this.root.addEventListener("input", (event) => {
      const input = event.target as HTMLInputElement;
      if (input.files) {
        bring(input, input.name === "mount");
        input.value = "";
      } else if (input.name === "speed") {
        exhibit.setSpeed(input.valueAsNumber);
        one(this.root, ".speed span").textContent =
          input.value === "1" ? "Real" : `${input.value}×`;
      } else if (input.name === "flicker") exhibit.setFlicker(input.checked);
      else if (input.name === "sound") exhibit.setSound(input.checked);
      else if (input.name === "true-reader")
        exhibit.setTrueReaderSpeed(input.checked);
    });
    if (this.root.querySelector("[data-scope]")) this.#keepSharp();
  }

  /** Gives the scope a pixel for each of the screen's, through resizing and zooming. */
  #keepSharp(): void {
    const { exhibit, ended } = this.context;
    const canvas = one(this.root, "[data-scope]");
    const resize = (): void =>
      exhibit.resize(
        Math.round(canvas.getBoundingClientRect().width * devicePixelRatio),
      );
    const watchRatio = (): void => {
      resize();
      const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      ratio.addEventListener("change", watchRatio, {
        once: true,
        signal: ended,
      });
    };
    const sizer = new ResizeObserver(resize);
    sizer.observe(canvas);
    ended.addEventListener("abort", () => sizer.disconnect());
    watchRatio();
  }
}
