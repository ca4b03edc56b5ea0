// The kiosk: tours until somebody touches it, and tours again when they have gone.

import type { AfterglowExhibit } from "../element.ts";
import { all, one, write } from "../extra.ts";
import { Floor } from "../kiosk/floor.ts";
import { Pointer } from "../kiosk/pointer.ts";
import { Scores } from "../kiosk/scores.ts";
import { offerFetching, readSettings, type Settings } from "../kiosk/setup.ts";
import { swallowDismissal } from "../kiosk/warning.ts";
import { drawQr, MAX_QR } from "../qr.ts";
import { sentence } from "../view.ts";

const WARNING_SECONDS = 10;
const HOLD_SECONDS = 5;
/** A tour that lasts longer has stuck. */
const LONGEST_TOUR_SECONDS = 240;
/** So that a fault which comes straight back does not spin the page. */
const RESTART_MS = 2000;

function leave(): void {
  const query = new URLSearchParams(location.search);
  query.delete("run");
  location.search = `${query}`;
}

/** A crashed machine may have spoilt the module that it shares, so the whole page starts again. */
function restart(): void {
  setTimeout(() => location.reload(), RESTART_MS);
}

function run(kiosk: HTMLElement, settings: Settings): void {
  const dialog = (name: string): HTMLDialogElement =>
    one(kiosk, `dialog.${name}`);
  const floor = new Floor(one(kiosk, ".floor"), settings, listenTo);
  const pointer = new Pointer(one(kiosk, ".pointer"));
  const scores = new Scores(
    settings.event,
    dialog("scores"),
    all(kiosk, "ol"),
    (problem) => write(one(kiosk, ".trouble"), sentence(problem)),
  );
  const names = [...settings.exhibits.keys()];
  let [isTouring, idle, held, lastMs] = [
    true,
    0,
    undefined as number | undefined,
    undefined as number | undefined,
  ];

  let isDismissing = false;

  function listenTo(exhibit: AfterglowExhibit, isTour: boolean): void {
    exhibit.addEventListener(
      "scored",
      ({ detail }) => isTour || scores.add(detail.score),
    );
    exhibit.addEventListener("caption", ({ detail }) =>
      write(one(kiosk, ".caption"), detail.text),
    );
    exhibit.addEventListener(
      "toured",
      () => exhibit === floor.exhibit && tourNext(),
    );
  }

  async function show(name: string, isTour: boolean): Promise<void> {
    [isTouring, idle] = [isTour, 0];
    kiosk.toggleAttribute("data-touring", isTour);
    write(one(kiosk, ".caption"), "");
    for (const open of all<HTMLDialogElement>(kiosk, "dialog")) open.close();
    for (const tab of all<HTMLButtonElement>(kiosk, "nav button"))
      tab.ariaPressed = `${tab.value === name}`;
    scrollTo(0, 0);
    const exhibit = await floor.show(name, isTour);
    if (exhibit !== floor.exhibit) return;
    pointer.isWanted = !floor.hasPad;
    if (isTour)
      await exhibit
        .open("tour")
        .catch(() => exhibit === floor.exhibit && restart());
  }

  function tourNext(): void {
    show(
      names[(names.indexOf(floor.name) + 1) % names.length] ?? "",
      true,
    ).catch(restart);
  }

  function stir(): void {
    if (isTouring) show(floor.name, false).catch(restart);
    idle = 0;
    dialog("warning").close();
  }

  function frame(ms: number): void {
    requestAnimationFrame(frame);
    const seconds = Math.min(1, (ms - (lastMs ?? ms)) / 1000);
    [lastMs, idle] = [ms, idle + seconds];
    // A button that dismisses the warning does nothing else, for as long as it is held.
    isDismissing ||= dialog("warning").open;
    if (pointer.follow(seconds, !isTouring && !isDismissing)) {
      one(kiosk, ".pad-help").hidden = false;
      stir();
    } else isDismissing = dialog("warning").open;
    const isTaken =
      pointer.isWanted || isDismissing || kiosk.querySelector("dialog[open]");
    const use = isTaken ? "pointing" : "";
    if (floor.exhibit.getAttribute("kiosk") !== use)
      floor.exhibit.setAttribute("kiosk", use);
    if (held !== undefined) held += seconds;
    if (held && held > HOLD_SECONDS) {
      held = undefined;
      leave();
    }
    const left =
      (isTouring ? LONGEST_TOUR_SECONDS : settings.idleSeconds) - idle;
    if (left <= 0) tourNext();
    else if (left <= WARNING_SECONDS && !isTouring) {
      write(one(dialog("warning"), "b"), `${Math.ceil(left)}`);
      if (!dialog("warning").open) dialog("warning").showModal();
    }
  }

  const actions: Record<string, (button: HTMLButtonElement) => unknown> = {
    exhibit: ({ value }) =>
      value === floor.name ? floor.focus() : show(value, false).catch(restart),
    scores: () => dialog("scores").showModal(),
    close: (button) => button.closest("dialog")?.close(),
    async home(): Promise<void> {
      const [link, isMoment] = await floor.link(settings.home as URL, MAX_QR);
      drawQr(one(dialog("home"), "svg"), link);
      dialog("home").dataset.link = link;
      write(
        one(dialog("home"), "p"),
        `Scan this to open ${isMoment ? "this very moment" : "this exhibit"} on your phone.`,
      );
      dialog("home").showModal();
    },
  };
  kiosk.addEventListener("click", ({ target }) => {
    const button = (target as Element).closest("button");
    if (button) actions[button.name]?.(button);
  });

  for (const each of all(kiosk, "dialog"))
    each.addEventListener("close", () => floor.focus());

  const stayAwake = (): unknown =>
    navigator.wakeLock?.request().catch(() => {});
  swallowDismissal(dialog("warning"), stir);
  for (const kind of ["pointerdown", "keydown", "wheel"])
    addEventListener(kind, ({ isTrusted }) => isTrusted && stir(), true);
  for (const kind of ["pointerup", "keyup"]) {
    addEventListener(kind, ({ isTrusted }) => {
      held = undefined;
      if (isTrusted && !document.fullscreenElement)
        document.documentElement.requestFullscreen?.().catch(() => {});
    });
  }
  one(kiosk, "h1").addEventListener("pointerdown", () => {
    held = 0;
  });
  addEventListener("pointercancel", () => {
    held = undefined;
  });
  addEventListener(
    "keydown",
    ({ ctrlKey, altKey, code }) =>
      ctrlKey && altKey && code === "KeyQ" && leave(),
  );
  addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener("error", ({ error }) => error && restart());
  document.addEventListener("visibilitychange", stayAwake);

  write(one(kiosk, "h1"), settings.event);
  const tab = ([value, textContent]: [string, string]): HTMLElement =>
    Object.assign(document.createElement("button"), {
      name: "exhibit",
      value,
      textContent,
    });
  one(kiosk, "nav").append(...[...settings.exhibits].map(tab));
  one(kiosk, "[name=home]").hidden = !settings.home;
  kiosk.hidden = false;
  stayAwake();
  tourNext();
  requestAnimationFrame(frame);
}

const form = one<HTMLFormElement>(document, "form");
const settings = readSettings(form);
if (settings) {
  form.remove();
  customElements
    .whenDefined("afterglow-exhibit")
    .then(() => run(one(document, ".kiosk"), settings));
} else offerFetching(form);
