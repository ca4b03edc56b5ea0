// The controls that concern the visit and not the machine: notices, settings, files and size.

import type { Exhibit } from "#machine";
import { type Hooks, one } from "./extra.ts";
import { acceptDrops, bytesOf } from "./files.ts";

/** What those controls ask of the element. */
export interface Player {
  play(): void;
  pause(): void;
  load(file: File): Promise<void>;
}

/** The core's messages are in lower case, to follow "error:" at a terminal. */
export function sentence(problem: unknown): string {
  const message = problem instanceof Error ? problem.message : String(problem);
  return `${message.charAt(0).toUpperCase()}${message.slice(1)}.`;
}

export class View {
  constructor(readonly root: HTMLElement) {}

  /** Shows a message until it is dismissed; with none, takes the last one down. */
  notify(message = ""): void {
    one(this.root, ".notice p").textContent = message;
    one(this.root, ".notice").toggleAttribute("data-on", message !== "");
  }

  /** Gives the keyboard to the scope. */
  focus(): void {
    one(this.root, "canvas").focus({ preventScroll: true });
  }

  showPaused(paused: boolean): void {
    this.root.toggleAttribute("data-paused", paused);
    one(this.root, ".pause").ariaLabel = paused ? "Play" : "Pause";
  }

  connect(exhibit: Exhibit, player: Player, hooks: Hooks): void {
    one(this.root, ".notice button").addEventListener("click", () => this.notify());
    one(this.root, ".pause").addEventListener("click", () =>
      this.root.hasAttribute("data-paused") ? player.play() : player.pause(),
    );
    // A script or the pen can do nothing unless time passes, so using one ends a pause.
    for (const kind of ["click", "pointerdown", "keydown"]) {
      this.root.addEventListener(kind, (event) => {
        const selector = kind === "click" ? "[data-script]" : "canvas";
        const isTab = event instanceof KeyboardEvent && event.key === "Tab";
        if (!isTab && (event.target as Element).closest(selector)) player.play();
      });
    }

    const open = (file: File, action: (file: File) => Promise<void>): void => {
      this.notify();
      action(file).then(
        () => player.play(),
        (problem: unknown) =>
          this.notify(
            `${file.webkitRelativePath.split("/")[0] || file.name}: ${sentence(problem)}`,
          ),
      );
    };
    const load = (brought: DataTransfer | HTMLInputElement): void => {
      const file = brought.files?.[0];
      if (file) open(file, () => hooks.open?.(brought) ?? player.load(file));
    };
    acceptDrops(this.root, load);

    this.root.addEventListener("input", (event) => {
      const input = event.target as HTMLInputElement;
      const file = input.files?.[0];
      if (file) {
        if (input.name === "load") load(input);
        else open(file, async () => exhibit.mount(await bytesOf(file)));
        input.value = "";
      } else if (input.name === "speed") {
        exhibit.setSpeed(input.valueAsNumber);
        one(this.root, ".speed span").textContent =
          input.value === "1" ? "Real" : `${input.value}×`;
      } else if (input.name === "flicker") exhibit.setFlicker(input.checked);
      else if (input.name === "sound") exhibit.setSound(input.checked);
      else if (input.name === "true-reader") exhibit.setTrueReaderSpeed(input.checked);
    });
    if (this.root.querySelector("[data-scope]")) this.#keepSharp(exhibit);
  }

  /** Gives the scope a pixel for each of the screen's, through resizing and zooming. */
  #keepSharp(exhibit: Exhibit): void {
    const canvas = one(this.root, "[data-scope]");
    const resize = (): void =>
      exhibit.resize(Math.round(canvas.getBoundingClientRect().width * devicePixelRatio));
    const watchRatio = (): void => {
      resize();
      const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      ratio.addEventListener("change", watchRatio, { once: true });
    };
    new ResizeObserver(resize).observe(canvas);
    watchRatio();
  }
}
