// Which key works each button of the control boxes. The visitor may choose others, and they are kept.

import { once } from "../../common/once.ts";
import type { Machine } from "../../element/machine.ts";
import { KEYS } from "../../store/labels.ts";
import type { Notebook } from "../../store/notebook.ts";

const ARROWS: Record<string, string> = {
  Left: "←",
  Right: "→",
  Up: "↑",
  Down: "↓",
};

/** Only some browsers have it. */
interface Keyboard {
  getLayoutMap(): Promise<Map<string, string>>;
}

export class Keys {
  /** The button whose new key is being asked for. */
  #changing: HTMLElement | undefined;
  #chosen: Notebook<string> | undefined;
  /** What this keyboard has printed on each key, where the browser will say. */
  #printed: Map<string, string> | undefined;

  constructor(
    readonly machine: Machine,
    readonly buttons: HTMLElement[],
  ) {
    this.#showCaps();
    this.#readKeyboard().catch(() => {});
    // Where nothing is remembered, the first change on any set of boxes opens the notebook.
    machine.events.follow("keysChanged", () =>
      this.recall().catch(machine.report),
    );
  }

  /** Reads the keys that the visitor has chosen before. */
  readonly recall = once(async (): Promise<Notebook<string>> => {
    const store = await this.machine.keeping.store();
    this.#chosen = await store.notebook<string>(
      KEYS,
      () => this.#showCaps(),
      this.machine.ended,
    );
    this.#showCaps();
    return this.#chosen;
  });

  get changing(): HTMLElement | undefined {
    return this.#changing;
  }

  set changing(button: HTMLElement | undefined) {
    this.#changing = button;
    this.#showCaps();
  }

  /** A `KeyboardEvent.code`. */
  of({ dataset }: HTMLElement): string {
    const chosen = this.#chosen?.entries[dataset.name ?? ""];
    return typeof chosen === "string" ? chosen : String(dataset.key);
  }

  /** If one of `others` had that key, it gets this button's old one. */
  async assign(
    button: HTMLElement,
    code: string,
    others: HTMLElement[],
  ): Promise<void> {
    const notebook = await this.recall();
    const changes: Record<string, string> = {};
    const other = others.find((each) => this.of(each) === code);
    if (other) changes[other.dataset.name ?? ""] = this.of(button);
    changes[button.dataset.name ?? ""] = code;
    void notebook.set(changes);
    this.machine.events.emit("keysChanged");
    this.#showCaps();
  }

  async #readKeyboard(): Promise<void> {
    const { keyboard } = navigator as { keyboard?: Keyboard };
    this.#printed = await keyboard?.getLayoutMap();
    this.#showCaps();
  }

  #legend(code: string): string {
    const name =
      this.#printed?.get(code)?.toUpperCase() ??
      code.replace(/^(Key|Digit|Arrow)/, "");
    return ARROWS[name] ?? name;
  }

  #showCaps(): void {
    for (const button of this.buttons) {
      const cap = button.querySelector("kbd");
      if (cap)
        cap.textContent =
          button === this.#changing ? "?" : this.#legend(this.of(button));
    }
  }
}
