// Knows what a finger, or the mouse's button, is on.

/** Its click, or a second tap, may come this long after it has lifted. */
const LINGERING_MS = 350;

export class Finger {
  on: Element | undefined;
  #waiting: ((wasOn?: Element) => void)[] = [];
  #timer = 0;

  constructor(signal: AbortSignal) {
    const options = { capture: true, signal };
    addEventListener("pointerdown", (event) => this.#land(event), options);
    for (const kind of ["pointerup", "pointercancel"])
      addEventListener(kind, () => this.#lift(), options);
  }

  /** At once, if it is on nothing. */
  whenOff(action: (wasOn?: Element) => void): void {
    if (this.on) this.#waiting.push(action);
    else action();
  }

  #land(event: Event): void {
    if (!event.isTrusted) return;
    clearTimeout(this.#timer);
    this.on = event.composedPath()[0] as Element;
  }

  #lift(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      for (const action of this.#waiting.splice(0)) action(this.on);
      this.on = undefined;
    }, LINGERING_MS);
  }
}
