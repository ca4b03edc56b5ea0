// The `sound` attribute. Only an element that has one loads this.

import type { Context, Hooks } from "../extra.ts";

export function connect({ element, root }: Context): Hooks {
  const tick = (name: string): void =>
    root.querySelector<HTMLElement>(`[name=${name}]:not(:checked)`)?.click();
  const sound = element.getAttribute("sound");
  if (sound === "off") tick("mute");
  // Sound can begin only at a gesture.
  if (sound === "on")
    root.addEventListener("click", () => tick("sound"), { once: true });
  return {};
}
