// <afterglow-slider>: sets a word or a setting, and follows it whoever else does.

import sliderStyle from "#styles/slider.css";
import { one, setAttribute, setText } from "../../common/dom.ts";
import { type Binding, required } from "./binding.ts";
import { Quantity } from "./quantity.ts";

/** A logarithmic slider has so many positions. */
const LOG_POSITIONS = 200;
const MOST_DECIMALS = 6;

const sheet = new CSSStyleSheet();
sheet.replaceSync(sliderStyle);

/** Between the positions of the slider, and the numbers that they stand for. */
interface Scale {
  min: number;
  max: number;
  step: number;
  numberAt(position: number): number;
  positionOf(number: number): number;
}

function numberIn(element: HTMLElement, name: string, usual: number): number {
  const text = element.getAttribute(name)?.trim() || `${usual}`;
  if (Number.isFinite(Number(text))) return Number(text);
  throw new Error(`${name}="${text}" is no number: write one in decimal`);
}

/** What its last digit is worth: 1 for 20, and 0.01 for 0.25. */
function lastPlace(number: number): number {
  const [, decimals = ""] = number
    .toFixed(MOST_DECIMALS)
    .replace(/0+$/, "")
    .split(".");
  return Number(`1e-${decimals.length}`);
}

function scaleOf(element: HTMLElement, isSpeed: boolean): Scale {
  const min = numberIn(element, "min", isSpeed ? 1 : 0);
  const max = numberIn(element, "max", isSpeed ? 20 : 100);
  if (max <= min) throw new Error("this slider's max must be above its min");
  const kind = element.getAttribute("scale")?.trim().toLowerCase() || "linear";
  if (kind !== "log" && kind !== "linear")
    throw new Error(`scale="${kind}" is no scale: write log, or linear`);
  if (kind === "linear") {
    const step = numberIn(
      element,
      "step",
      Math.min(lastPlace(min), lastPlace(max)),
    );
    return { min, max, step, numberAt: Number, positionOf: Number };
  }

  if (min <= 0) throw new Error('with scale="log", min must be above 0');
  const logStep = Math.log(max / min) / LOG_POSITIONS;
  return {
    min: 0,
    max: LOG_POSITIONS,
    step: 1,
    numberAt: (position) =>
      Number((min * Math.exp(position * logStep)).toPrecision(2)),
    positionOf: (number) => Math.log(number / min) / logStep,
  };
}

export async function slider({
  element,
  visit,
  signal,
  say,
}: Binding): Promise<void> {
  const machine = visit.machineUntil(signal);
  const name = required(element, "of", "speed");
  const quantity = new Quantity(machine, name);
  const scale = scaleOf(element, name === "speed");
  const shadow = element.shadowRoot as ShadowRoot;
  if (!shadow.adoptedStyleSheets.includes(sheet))
    shadow.adoptedStyleSheets.push(sheet);
  const input = one<HTMLInputElement>(shadow, "input");
  const reading = one(shadow, ".reading");
  /** How many of its own commands have yet to be carried out. */
  let pending = 0;

  function show(): void {
    const { number } = quantity;
    setText(reading, `${number}`);
    setAttribute(input, "aria-valuetext", `${number}`);
    // The program must not pull the handle from under a finger.
    const isHeld = pending > 0 || input.matches(":active");
    if (!isHeld && scale.numberAt(input.valueAsNumber) !== number)
      input.valueAsNumber = scale.positionOf(number);
  }

  async function set(): Promise<void> {
    pending++;
    machine.events.emit("touched");
    try {
      const number = scale.numberAt(input.valueAsNumber);
      await visit.scripts.command(quantity.commandFor(number));
      machine.events.emit("used");
      say();
    } finally {
      pending--;
    }
    show();
  }

  await machine.exhibit.settled();
  if (signal.aborted) return;
  input.min = `${scale.min}`;
  input.max = `${scale.max}`;
  input.step = `${scale.step}`;
  input.ariaLabel = element.textContent.trim() ? null : name;
  // This throws if there is no such number, and so leaves the slider disabled.
  show();
  input.disabled = false;
  signal.addEventListener("abort", () =>
    input.toggleAttribute("disabled", true),
  );
  input.addEventListener("input", () => set().catch(say), { signal });
  machine.events.draw(element, () => {
    try {
      show();
    } catch (problem) {
      say(problem);
    }
  });
}
