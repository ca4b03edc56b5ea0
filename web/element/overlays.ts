// Lays parts over a screen: those that its own `overlay` attribute names, or else the exhibit's.

import type { Mounter } from "./mounter.ts";

function namesWanted({ machine }: Mounter, tag?: Element): string[] {
  const { element, description } = machine.exhibit;
  const attribute =
    tag?.getAttribute("overlay") ?? element.getAttribute("overlay");
  const names = attribute?.toLowerCase().match(/[^\s,]+/g) ?? [];
  const known = description.overlays ?? [];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return [...new Set(names)];
  const cure = known.length > 0 ? `name ${known.join(" or ")}` : "it has none";
  throw new Error(`this exhibit has no overlay “${unknown}”: ${cure}`);
}

/** `layer` is the screen's element with `data-overlays`, and `tag` the element that shows the screen. */
export function follow(
  mounter: Mounter,
  layer: HTMLElement,
  tag?: Element,
): void {
  const { machine } = mounter;
  let shown: AbortController | undefined;

  async function lay(name: string, signal: AbortSignal): Promise<void> {
    const script = await mounter.load(name);
    if (signal.aborted || machine.ended.aborted) return;
    const place = layer.appendChild(document.createElement("i"));
    await mounter.until(signal).mount(place, name, script, tag);
  }

  async function show(): Promise<void> {
    shown?.abort();
    shown = new AbortController();
    const { signal } = shown;
    layer.replaceChildren();
    await Promise.all(
      namesWanted(mounter, tag).map((name) => lay(name, signal)),
    );
  }

  function showOrReport(): void {
    show().catch((problem: unknown) => machine.report(problem, showOrReport));
  }

  machine.events.on("attributesChanged", showOrReport);
  showOrReport();
}
