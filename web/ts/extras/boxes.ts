// The PDP-1's control boxes, or an adventure's pad, from the keyboard, gamepads and the buttons on the screen.

import { all, type Context, type Hooks } from "../extra.ts";
import { connectedGamepads } from "../gamepads.ts";
import { KEYS } from "../store/labels.ts";
import type { Notebook } from "../store/notebook.ts";

/** For each of a box's actions, the buttons of a standard gamepad, and a stick's axis and side. */
const GAMEPAD: Record<
  string,
  [buttons: number[], axis?: number, side?: number]
> = {
  left: [[14], 0, -1],
  right: [[15], 0, 1],
  up: [[12], 1, -1],
  down: [[13], 1, 1],
  thrust: [[0, 7, 12]],
  fire: [[1, 2, 5]],
  enter: [[0]],
  escape: [[1, 9]],
};

const ARROWS: Record<string, string> = {
  Left: "←",
  Right: "→",
  Up: "↑",
  Down: "↓",
};

/** What this keyboard has printed on each key, where the browser will say. */
let layout: Map<string, string> | undefined;

function legend(code: string): string {
  const name =
    layout?.get(code)?.toUpperCase() ?? code.replace(/^(Key|Digit|Arrow)/, "");
  return ARROWS[name] ?? name;
}

function isHeld(gamepad: Gamepad | undefined, action = ""): boolean {
  const [buttons = [], axis = 0, side = 0] = GAMEPAD[action] ?? [];
  const leaning = (gamepad?.axes[axis] ?? 0) * side;
  return (
    leaning > 0.5 || buttons.some((button) => gamepad?.buttons[button]?.pressed)
  );
}

export function connect(context: Context): Hooks {
  const { element, root } = context;
  const buttons = all(root, "[data-bit]");
  let chosenKeys: Notebook<string> | undefined;
  /** By the key or pointer that holds each down. */
  const held = new Map<string | number, HTMLElement>();
  const tapped = new Set<HTMLElement>();
  let changing: HTMLElement | undefined;

  const keyOf = ({ dataset }: HTMLElement): string =>
    String(chosenKeys?.entries[dataset.name ?? ""] ?? dataset.key);
  const inUse = (): HTMLElement[] =>
    buttons.filter((button) => button.closest("[data-shown]"));

  function showKeys(): void {
    for (const button of buttons) {
      for (const cap of all(button, "kbd")) {
        cap.textContent = button === changing ? "?" : legend(keyOf(button));
      }
    }
  }

  async function recallKeys(): Promise<Notebook<string>> {
    chosenKeys = await (await context.store()).notebook<string>(
      KEYS,
      showKeys,
      context.ended,
    );
    showKeys();
    return chosenKeys;
  }

  /** A key that another button had goes to this one, and that button gets this one's old key. */
  async function assign(button: HTMLElement, code: string): Promise<void> {
    const notebook = chosenKeys ?? (await recallKeys());
    const keys: Record<string, string> = {};
    const other = inUse().find((other) => keyOf(other) === code);
    if (other) keys[other.dataset.name ?? ""] = keyOf(button);
    void notebook.set({ ...keys, [button.dataset.name ?? ""]: code });
    showKeys();
  }

  function press(by: string | number, button: HTMLElement): void {
    if (root.querySelector("[name=change-keys]:checked")) {
      changing = button;
      showKeys();
      return;
    }
    held.set(by, button);
    tapped.add(button);
    element.play();
  }

  root.addEventListener(
    "keydown",
    (event) => {
      const { code, shiftKey, ctrlKey, altKey, metaKey } = event;
      const target = event.target as HTMLElement;
      if (changing && code !== "Tab") {
        if (code !== "Escape") assign(changing, code).catch(context.report);
        changing = undefined;
        showKeys();
      } else {
        const activates = code === "Space" || code === "Enter";
        const button =
          activates && buttons.includes(target)
            ? target
            : inUse().find((button) => keyOf(button) === code);
        const others = activates
          ? "button:not([data-bit]), input, select, summary, a, [data-keyboard]"
          : "[type=range], [type=text], select, [data-keyboard]";
        if (shiftKey || ctrlKey || altKey || metaKey || target.closest(others))
          return;
        // A stray arrow must not scroll the game away.
        const isArrow = (key: string): boolean => key.startsWith("Arrow");
        if (!button && !(isArrow(code) && inUse().map(keyOf).some(isArrow)))
          return;
        if (button && !event.repeat) press(code, button);
      }
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
  root.addEventListener("keyup", (event) => {
    held.delete(event.code);
    // A Mac says nothing of keys that come up while Cmd is down.
    if (event.key === "Meta") held.clear();
  });
  root.addEventListener("focusout", (event) => {
    if (!root.contains(event.relatedTarget as Node | null)) held.clear();
  });
  root.addEventListener("input", ({ target }) => {
    if ((target as Element).matches("[name=change-keys]:checked"))
      inUse()[0]?.focus();
    changing = undefined;
    showKeys();
  });

  for (const button of buttons) {
    button.addEventListener("pointerdown", (event) => {
      if (event.isTrusted) button.setPointerCapture(event.pointerId);
      press(event.pointerId, button);
    });
    button.addEventListener("lostpointercapture", (event) =>
      held.delete(event.pointerId),
    );
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    // A screen reader's click comes with no pointer.
    button.addEventListener(
      "click",
      (event) => event.detail === 0 && tapped.add(button),
    );
  }
  showKeys();
  const { keyboard } = navigator as {
    keyboard?: { getLayoutMap(): Promise<typeof layout> };
  };
  keyboard?.getLayoutMap().then(
    (map) => {
      layout = map;
      showKeys();
    },
    () => {},
  );
  if (context.remembers) context.preparations.push(recallKeys());

  return {
    buttons(): number {
      const down = new Set([...held.values(), ...tapped]);
      tapped.clear();
      // The kiosk takes the gamepad away while it steers a pointer.
      const gamepads =
        element.getAttribute("kiosk") === "pointing" ? [] : connectedGamepads();
      let word = 0;
      for (const button of inUse()) {
        const { player, action, bit } = button.dataset;
        const isDown =
          down.has(button) || isHeld(gamepads[Number(player)], action);
        if (isDown) word |= Number.parseInt(bit ?? "", 8);
        button.toggleAttribute("data-down", isDown);
      }
      return word;
    },
  };
}
