// The time machine: rewind, slow motion, links, saves and pictures.

import { type Context, one, type Tools, write } from "../extra.ts";
import { download } from "../files.ts";
import {
  addPanel,
  copy,
  focusUnlessPlaying,
  inMuseum,
  reveal,
} from "../panel.ts";
import { drawQr } from "../qr.ts";
import { Camera } from "../time/camera.ts";
import { keepNamed, listKept } from "../time/kept.ts";
import { packForLink } from "../time/link.ts";
import { fromLink, MAX_LINK, pack, toText, unpack } from "../time/moment.ts";
import markup from "../time/panel.html";
import { Traveller } from "../time/traveller.ts";

/** How far an arrow key moves the scrubber, in microseconds. */
const NUDGES: Record<string, number> = {
  ArrowLeft: -1e6,
  ArrowDown: -1e6,
  ArrowRight: 1e6,
  ArrowUp: 1e6,
};

/** How many characters are left for the address, in a link that somebody else will put together. */
const USUAL_ADDRESS = 100;

function clock(micros: number): string {
  const tenths = Math.floor(Math.max(0, micros) / 1e5);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}

export function connect(context: Context): Tools["time-machine"] {
  const { element, exhibit, root, name, report } = context;
  const [traveller, camera] = [new Traveller(context), new Camera(context)];
  const field = (selector: string): HTMLInputElement => one(panel, selector);
  const address = `${inMuseum(`exhibits/${name}/`)}#moment=`;
  let seeks = 0;
  let listing: Promise<void> | undefined;

  function share(bytes: Uint8Array): void {
    const link = address + toText(bytes);
    // A bundled copy has no pages to link to.
    const fits = link.length <= MAX_LINK && !globalThis.afterglowFiles;
    [field(".link input").value, field(".link").hidden] = [link, !fits];
    const hasCode = drawQr(field(".qr"), link);
    const length = `${link.length.toLocaleString("en")} characters${hasCode ? "" : ", too many for a QR code"}`;
    write(
      field(".outcome"),
      fits
        ? `All of it is in the link: ${length}.`
        : "That cannot go in a link, so it has been saved as a file. Drop it on this exhibit to open it.",
    );
    if (!fits) download(`${name}.afterglow`, bytes);
  }

  const panel = addPanel(context, markup, {
    pause: () => (element.paused ? element.play() : element.pause()),
    advance(): void {
      element.pause();
      exhibit.advance();
      root.dispatchEvent(new Event("frame"));
    },
    onward(): void {
      exhibit.takeOver();
      element.play();
      one(root, "canvas").focus({ preventScroll: true });
    },
    async more(button): Promise<void> {
      field(".keepsakes").hidden = button.ariaExpanded === "true";
      button.ariaExpanded = `${!field(".keepsakes").hidden}`;
      listing ??= listKept(context, panel);
      await listing.catch((problem: unknown) => {
        listing = undefined;
        throw problem;
      });
    },
    close(): void {
      field("[name=rate]").value = "1";
      exhibit.setRate(1);
    },
    moment: () => share(packForLink(traveller, address.length)),
    run: () => share(pack(traveller.run())),
    copy: (button) => copy(field(".link input"), button),
    picture: () => camera.savePicture(),
    clip: (button) =>
      camera.toggleClip((isFilming) =>
        write(button, isFilming ? "End the clip" : "A video clip"),
      ),
    save: () => keepNamed(context, traveller, field("[name=name]").value),
  });
  const scrubber = field("[name=time]");

  function show(): void {
    if (panel.hidden) return;
    const { start, now, end } = traveller.timeline;
    if (seeks === 0)
      Object.assign(scrubber, {
        min: Math.min(start, now),
        max: end,
        value: now,
      });
    write(field(".position"), `${clock(now - start)} of ${clock(end - start)}`);
    scrubber.title = `The history takes ${((exhibit.timeline()[3] ?? 0) / 1e6).toFixed(1)} MB`;
    if (element.paused) scrubber.ariaValueText = clock(now - start);
    write(field("[name=pause]"), element.paused ? "Play" : "Pause");
    field("[name=onward]").disabled = !exhibit.isReplaying();
  }

  async function scrub(time: number): Promise<void> {
    const { end } = traveller.timeline;
    seeks++;
    element.pause();
    await traveller.seek(Math.min(time, end)).catch(report);
    seeks--;
    show();
  }

  for (const kind of ["frame", "paused"]) root.addEventListener(kind, show);
  scrubber.addEventListener("pointerdown", () => element.pause());
  scrubber.addEventListener("input", () => scrub(scrubber.valueAsNumber));
  scrubber.addEventListener("keydown", (event) => {
    const nudge = NUDGES[event.key];
    if (!nudge) return;
    event.preventDefault();
    scrubber.valueAsNumber += nudge;
    scrub(scrubber.valueAsNumber);
  });
  field("[name=rate]").addEventListener("input", () =>
    exhibit.setRate(Number(field("[name=rate]").value)),
  );
  field("[type=file]").addEventListener("input", () => {
    const [file] = field("[type=file]").files ?? [];
    if (file) element.load(file).catch(report);
    field("[type=file]").value = "";
  });

  return {
    open(): void {
      reveal(panel);
      show();
      focusUnlessPlaying(context, scrubber);
    },
    moment: async () => toText(packForLink(traveller, USUAL_ADDRESS)),
    async visit(given: string | Uint8Array): Promise<void> {
      const moment = await unpack(
        typeof given === "string" ? fromLink(given) : given,
      );
      const isRun = await traveller.enter(moment, "outside");
      if (isRun || !context.remembers) return;
      element.pause();
      report(
        "this is the very moment that was kept. Touch the picture, or press play, to go on from it",
      );
      root.addEventListener("paused", () => report(), { once: true });
    },
  };
}
