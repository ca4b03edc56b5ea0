// A map of a computer's memory, lit as it is read, written and executed.

import type { Computer } from "#computer";
import type { Inside, Plan } from "#inside";
import { onButton, one, setAttribute, setText } from "../../common/dom.ts";
import { html, type Markup } from "../../common/html.ts";
import { withCommas } from "../../common/words.ts";
import type { Attributes, Part } from "../../element/machine.ts";
import { rangeIn } from "../shared/inside/attributes.ts";
import type { Address } from "../shared/inside/events.ts";
import { isFollowable, REFUSAL, View } from "../shared/inside/view.ts";
import { wholeNumber } from "../shared/whole-number.ts";
import { cellAt, moved } from "./cursor.ts";
import { MARKS, type Mark } from "./marks.ts";
import { Painter } from "./painter.ts";
import { regionList } from "./regions.ts";

type Options = Attributes<"range" | "height">;

const INTERVAL_MS = 50;
/** A mark stays at its brightest for so many instructions at real speed: about a tenth of a second. */
const FRESH_INSTRUCTIONS = 10_000;
const HEIGHTS = { least: 40, most: 1000 };

function keyTo({ name, colour, outline }: Mark): Markup {
  return html`<li><svg viewBox="0 0 12 12" aria-hidden="true"><path d="${outline}" data-colour="${colour}"/></svg>${name}</li>`;
}

function summaryOf({ first, last, wordsInCell }: Plan): string {
  const words = withCommas(last - first + 1);
  const each = wordsInCell > 1 ? `, ${wordsInCell} to a cell` : "";
  return `${words} words${each}: ${first.toString(8)} to ${last.toString(8)}`;
}

export const part: Part<Computer, Options> = {
  isLive: true,
  markup: ({ attributes }) => html`
    <div class="inside inside-memory" data-keeps-keys>
      <div class="map-head">
        <ul class="map-key" part="key" aria-label="Key">${MARKS.map(keyTo)}</ul>
        ${!attributes.range && html`<button part="zoom" aria-pressed="false" title="Show only the program">Zoom</button>`}
      </div>
      <div class="map-sheet">
        <canvas part="map" tabindex="0" role="slider" aria-label="Map of memory" aria-valuenow="0"></canvas>
        <ol class="map-regions" part="regions" aria-label="Regions"></ol>
      </div>
      <p class="map-readout" part="readout"><code></code> <span></span></p>
      ${REFUSAL}
    </div>`,

  connect(root, machine, { attributes }) {
    const range = rangeIn(attributes.range);
    const height = wholeNumber("height", attributes.height, HEIGHTS);
    if (range && !range.includes("-"))
      throw new Error(`a map's range has two ends: write ${range}-${range}+77`);
    if (height) one(root, ".map-sheet").style.height = `${height}px`;

    const canvas = one<HTMLCanvasElement>(root, "canvas");
    const painter = new Painter(canvas);
    const showRegions = regionList(one(root, ".map-regions"));
    let isZoomed = false;
    let plan: Plan | undefined;
    let cursor: Address | undefined;

    function showReadout(inside: Inside, plan: Plan): void {
      const readout = cursor === undefined ? undefined : inside.readout(cursor);
      setText(one(root, ".map-readout code"), readout?.word ?? summaryOf(plan));
      setText(
        one(root, ".map-readout span"),
        readout?.history ?? "Point at a word to see what it holds.",
      );
      // A screen reader is told of a word once, and not each time that it changes.
      const now = `${cursor ?? plan.first}`;
      if (
        canvas.ariaValueText &&
        canvas.ariaValueNow === now &&
        !isFollowable(machine)
      )
        return;
      const { word, history } = readout ?? inside.readout(plan.first);
      setAttribute(canvas, "aria-valuemin", `${plan.first}`);
      setAttribute(canvas, "aria-valuemax", `${plan.last}`);
      setAttribute(canvas, "aria-valuenow", now);
      setAttribute(canvas, "aria-valuetext", `${word}. ${history}`);
    }

    function show(inside: Inside): void {
      plan = inside.plan(
        range,
        isZoomed,
        canvas.clientWidth,
        canvas.clientHeight,
      );
      const { first, last, wordsInCell } = plan;
      if (cursor !== undefined && (cursor < first || cursor > last))
        cursor = undefined;
      const fresh = isFollowable(machine)
        ? 1
        : FRESH_INSTRUCTIONS * machine.host.speed();
      painter.paint(
        plan,
        inside.marks(first, last, wordsInCell, fresh),
        cursor,
      );
      showRegions(plan);
      showReadout(inside, plan);
    }

    const view = new View(root, machine, {
      depth: "past",
      interval: () => INTERVAL_MS,
      show,
    });

    function moveTo(address: Address | undefined): void {
      if (address === cursor) return;
      cursor = address;
      view.draw();
    }

    function pick(): void {
      if (cursor !== undefined) machine.events.emit("wordPicked", cursor);
    }

    /** Where a cell has several words, it is the one that lit it. */
    function point(pointer: MouseEvent): Promise<void> {
      const cell = plan && cellAt(plan, canvas, pointer);
      return view.act((look) => {
        cursor = cell && look().freshest(...cell);
      });
    }

    onButton(root, (zoom) => {
      isZoomed = !isZoomed;
      setAttribute(zoom, "aria-pressed", isZoomed);
      view.draw();
    });
    canvas.addEventListener("pointermove", (pointer) => {
      const [first = NaN, last = NaN] =
        (plan && cellAt(plan, canvas, pointer)) ?? [];
      const isThereAlready =
        cursor !== undefined && first <= cursor && cursor <= last;
      if (!isThereAlready) void point(pointer);
    });
    canvas.addEventListener("click", (click) => point(click).then(pick));
    canvas.addEventListener(
      "pointerleave",
      () => canvas.matches(":focus") || moveTo(undefined),
    );
    canvas.addEventListener("focus", () => moveTo(cursor ?? plan?.first));
    canvas.addEventListener("blur", () => moveTo(undefined));
    canvas.addEventListener("keydown", (key) => {
      const address = plan && moved(plan, cursor ?? plan.first, key.key);
      if (key.key === "Enter") pick();
      else if (address === undefined) return;
      else moveTo(address);
      key.preventDefault();
      key.stopPropagation();
    });

    const sizes = new ResizeObserver(() => view.isNear && view.draw());
    sizes.observe(canvas);
    machine.ended.addEventListener("abort", () => sizes.disconnect());
  },
};
