// One running machine in its room, from when it is switched on until its element leaves the page.

import { one } from "../common/dom.ts";
import { once, onceEach } from "../common/once.ts";
import { nextTurn } from "../common/turns.ts";
import { Arrangement } from "./arrangement.ts";
import { Audience } from "./audience.ts";
import { buttonLine } from "./button-line.ts";
import type { Desk, ToolScript, Tools } from "./desk.ts";
import type * as Distance from "./distance/script.ts";
import type {
  Essentials,
  LoadScript,
  PartScript,
  Suspension,
} from "./essentials.ts";
import { Events } from "./events.ts";
import type * as FigurePart from "./figures/part-script.ts";
import { RoomFiles } from "./files.ts";
import { returnFocus } from "./focus.ts";
import { connectHands, muteIfUnwanted } from "./hands.ts";
import { hearHost } from "./host-events.ts";
import type { Keeper } from "./keeper/keeper.ts";
import { lasting } from "./lasting.ts";
import type { Exhibit, Keeping, Machine, Player } from "./machine.ts";
import { Mounter } from "./mounter.ts";
import type * as Opening from "./opening.ts";
import { RoomPlayer } from "./player.ts";
import type { ToolName } from "./public.ts";
import { roomMarkup } from "./room.ts";
import { Scripts } from "./scripts.ts";
import { Sheets } from "./sheets.ts";
import { hasSource } from "./source.ts";
import type * as Storage from "./storage.ts";

export { loadEssentials } from "./supplies.ts";

/** An exhibit that is off screen gets no frames, so its other parts wait only so long for one. */
const FIRST_PICTURE_MS = 100;
/** A program draws anew only every few frames, and asking for the other parts would hold that up. */
const FRAMES_TO_MOVE = 6;

/** By element: where it stood when it last left the page. */
const suspensions = new WeakMap<Element, Suspension>();

/** What a visit needs of `<afterglow-exhibit>`. */
interface Owner
  extends HTMLElement,
    Pick<Player, "paused" | "play" | "pause" | "wake"> {
  readonly ready: Promise<void>;
  open(tool: ToolName): Promise<void>;
}

function exhibitOf(
  element: Owner,
  { name, description, showProblem, loadScript }: Essentials,
  opened: Promise<void>,
): Exhibit {
  return {
    name,
    description,
    element,
    showProblem(place, { about, cure, ...problem }) {
      showProblem(place, problem);
      if (cure) place.firstChild?.after(...buttonLine(cure.label, cure.take));
      if (about) place.prepend(`${about}: `);
    },
    loadScript,
    announce: (kind, detail) =>
      element.dispatchEvent(new CustomEvent(kind, { detail })),
    // The element reports its own failures.
    settled: () => Promise.race([opened, element.ready.catch(() => {})]),
    openTool: (tool) => element.open(tool).catch(() => {}),
  };
}

/** An exhibit that shows nothing speaks in its own place, unless one of its figures is a screen. */
function showNoticesIn(
  desk: HTMLElement,
  { events, exhibit, player }: Machine,
): void {
  const place = desk.appendChild(document.createElement("span"));
  place.role = "alert";
  events.on("notice", (notice) => {
    if (notice && !player.screen) exhibit.showProblem(place, notice);
    else place.replaceChildren();
  });
}

export class Visit {
  readonly machine: Machine<{ free(): void }>;
  readonly desk: Desk;
  readonly scripts: Scripts;
  /** It plays only while one of these is on screen. */
  readonly audience = new Audience(() => this.updatePlaying());
  readonly #player: RoomPlayer;
  /** The room and each part's frame, by the element that shows it. */
  readonly #stages = new Map<Element, HTMLElement>();
  readonly #life = new AbortController();
  readonly #sheets: Sheets;
  readonly #arrangement: Arrangement;
  readonly #essentials: Essentials;
  /** Of opening what the element holds or names, or had when it left the page. */
  #progress: "opening" | "failed" | "open" = "opening";

  #hasOpened = (): void => {};
  /** Sooner than `ready`, which waits for the element's `script`: the controls that it works wait for this. */
  readonly #opened = new Promise<void>((resolve) => {
    this.#hasOpened = resolve;
  });

  /** Nothing else is fetched until the screen has moved, or plainly is not going to. */
  readonly #firstPicture = once(async () => {
    const { events, player } = this.machine;
    if (player.paused) return;
    const move = async (): Promise<void> => {
      for (let frame = 0; frame < FRAMES_TO_MOVE; frame++)
        await events.next("frame");
    };
    const waited = new Promise((resolve) =>
      setTimeout(resolve, FIRST_PICTURE_MS),
    );
    await Promise.race([move(), waited]);
  });

  /** Settles once the machine has all its description, symbols, tapes and styles. */
  readonly completed = once(async () => {
    await this.#firstPicture();
    await this.#essentials.complete(this.machine, this.desk);
  });

  /** Whatever comes after the first picture may count on a machine that is complete. */
  readonly #loadScript: LoadScript = async <Script>(path: string) => {
    await this.#firstPicture();
    const [script] = await Promise.all([
      this.#essentials.loadScript<Script>(path),
      this.completed(),
    ]);
    return script;
  };

  /** A screen that is alone and up close has nowhere to step back to. */
  readonly #connectDistance = once(async () => {
    const { room } = this.desk;
    if (!room.matches("[data-doorway], :has(.onward:not([data-left-out]))"))
      return;
    const distance = await this.#loadScript<typeof Distance>(
      "element/distance.js",
    );
    await distance.connect(this.machine, room);
  });

  /** Sets the machine going, and shows its screen. */
  constructor(element: Owner, desk: HTMLElement, essentials: Essentials) {
    const { description, module, hardware } = essentials;
    essentials.hear = (event) => hearHost(this.machine, event);
    const host = hardware.host();
    const ended = this.#life.signal;
    const events = new Events(ended);

    this.#essentials = essentials;
    desk.innerHTML = roomMarkup(description, element).html;
    const room = one(desk, ".exhibit");
    desk.className = "desk arriving";

    this.#player = new RoomPlayer(element, host, events);
    this.machine = {
      host,
      hardware,
      module,
      events,
      ended,
      exhibit: exhibitOf(element, essentials, this.#opened),
      player: this.#player,
      whole: () => this.machine,
      files: new RoomFiles(this, () => this.#loadOpening()),
      keeping: this.#keepingFor(element),
      report: (problem, retry) =>
        events.emit("notice", problem ? { problem, retry } : undefined),
    };
    const loadTool = onceEach((name) => this.#connect(`tools/${name}.js`));
    this.desk = {
      element: desk,
      room,
      stages: () => [...this.#stages.values()],
      loadAllParts: () => this.#arrangement.loadAll().connected,
      tool: <Name extends keyof Tools>(name: Name) =>
        loadTool(name) as Promise<Tools[Name]>,
    };

    // Flat out and at once, so that the picture goes on from where it was.
    if (essentials.headStart)
      void this.#player.command(`run ${essentials.headStart}`);
    this.scripts = new Scripts(this.machine, this.desk, this.#loadScript);

    const mounter = this.addStage(element, room, ended);
    this.#sheets = mounter.sheets;
    this.#arrangement = new Arrangement(room, mounter);
    this.#arrangement.showScreen(essentials.screen);
    muteIfUnwanted(this.machine);
    returnFocus(this.machine, desk);
    if (!this.#player.screen) showNoticesIn(desk, this.machine);
    this.updatePlaying();
    if (element.autofocus) this.machine.player.focus();
  }

  /** Loads the other parts, and opens what the element holds or names. Call it again after a failure. */
  async begin(): Promise<void> {
    const { ended, exhibit } = this.machine;
    const suspension = suspensions.get(exhibit.element);
    try {
      await this.#firstPicture();
      await this.#takePageColours();
      ended.throwIfAborted();
      const parts = this.#arrangement.loadShown();
      const drawing = this.#connectDistance();
      void Promise.allSettled([parts.placed, drawing]).then(() => {
        if (!ended.aborted) this.desk.element.classList.remove("arriving");
      });
      if (this.#progress !== "open") await this.#open(parts.placed, suspension);
      await Promise.all([parts.connected, drawing, this.completed()]);
      const scripted = !suspension && this.#startScript();
      this.#hasOpened();
      await scripted;
    } catch (problem) {
      // Nothing matters of a visit whose element has left the page.
      if (!ended.aborted) throw problem;
    }
  }

  /** Call it when the element is paused or played. */
  updatePlaying(): void {
    const { events, player, ended } = this.machine;
    if (ended.aborted) return;
    const isUnpaused = !player.paused;
    const watching = this.#watching;
    this.#player.setPlaying(isUnpaused && watching.length > 0);
    events.emit("paused", !isUnpaused);

    let hasSightChanged = false;
    for (const [element, stage] of this.#stages) {
      const isAway = !watching.includes(element);
      hasSightChanged ||= isAway !== stage.hasAttribute("data-away");
      stage.toggleAttribute("data-away", isAway);
    }
    if (hasSightChanged) events.emit("sight");
  }

  /** The machine, for a figure that goes at `signal`. */
  machineUntil(signal: AbortSignal): Machine {
    return lasting(this.machine, signal);
  }

  /** Only the screen comes before the first picture. Each figure then has a task of its own to be made in. */
  async loadPart(name: string): Promise<PartScript> {
    const { description, screen, headStart } = this.#essentials;
    const isScreen = name === description.room.screen;
    const script = isScreen
      ? screen
      : await this.#arrangement.mounter.load(name);
    // A screen that takes over from a glimpse must leave no frame empty.
    if (headStart === undefined) await nextTurn();
    return script;
  }

  /** Makes `stage`, in `element`'s shadow tree, a place for parts until `signal` is aborted. */
  addStage(element: Element, stage: HTMLElement, signal: AbortSignal): Mounter {
    const machine = this.machineUntil(signal);
    this.#stages.set(element, stage);
    machine.ended.addEventListener("abort", () => this.#stages.delete(element));
    stage.toggleAttribute("data-away", !this.#watching.includes(element));
    connectHands(machine, stage);

    const sheets = new Sheets(
      element.shadowRoot as ShadowRoot,
      this.#essentials.look,
    );
    sheets.addRoom();
    return new Mounter(machine, sheets, this.#loadScript);
  }

  /** The present, as a value for the `moment` attribute. */
  async moment(): Promise<string> {
    const timeMachine = await this.desk.tool("time-machine");
    return timeMachine.moment();
  }

  /** Loads a tool, and shows it. A failure is reported as well as thrown. */
  async openTool(name: ToolName): Promise<void> {
    const { events, exhibit, report } = this.machine;
    try {
      const tool = await this.desk.tool(name);
      events.emit("approach");
      await tool.open();
    } catch (problem) {
      report(problem, () => exhibit.openTool(name));
      throw problem;
    }
  }

  /** Frees the machine, and notes where it stood; unless it had yet to open what it was meant to. */
  end(): void {
    const { host, hardware, keeping, exhibit } = this.machine;
    const suspension = {
      recording: host.still(),
      notes: keeping.notes,
      standing: host.standing(),
      symbolMoves: host.symbolMoves(),
    };
    this.#life.abort();
    host.free();
    hardware.free();
    if (this.#progress !== "opening")
      suspensions.set(exhibit.element, suspension);
  }

  /** The elements that are on screen. */
  get #watching(): Element[] {
    const { element } = this.machine.exhibit;
    return element.isConnected ? this.audience.watching : [];
  }

  /** Parts help to open files, so it waits until they are `placed`. */
  async #open(
    placed: Promise<unknown>,
    suspension?: Suspension,
  ): Promise<void> {
    const { element } = this.machine.exhibit;
    const namesSomething =
      element.matches("[src], [moment], [remember]") ||
      element.children.length > 0;
    try {
      if (namesSomething || suspension) {
        const [opening] = await Promise.all([this.#loadOpening(), placed]);
        this.machine.ended.throwIfAborted();
        await opening.begin(this, suspension);
      }
      this.#progress = "open";
    } catch (problem) {
      this.#progress = "failed";
      throw problem;
    }
  }

  /** Settles once the element's `script` has ended, or has come to a line that takes real time. */
  async #startScript(): Promise<void> {
    const { exhibit, report } = this.machine;
    const script = exhibit.element.getAttribute("script");
    if (!script) return;
    await new Promise<void>((resolve) => {
      this.scripts
        .run(script, "opening", resolve)
        .catch(report)
        .finally(resolve);
    });
  }

  async #takePageColours(): Promise<void> {
    const { element, description } = this.machine.exhibit;
    const usual = hasSource(element, description) && "page";
    if ((element.getAttribute("theme") ?? usual) !== "page") return;
    const figures = await this.#loadScript<typeof FigurePart>(
      "element/figure-part.js",
    );
    figures.followPage(this.desk.element, this.#sheets, this.machine);
  }

  #loadOpening(): Promise<typeof Opening> {
    return this.#loadScript("element/opening.js");
  }

  #keepingFor(element: HTMLElement): Keeping {
    return {
      remembers: element.hasAttribute("remember"),
      notes: {},
      store: once(async () => {
        const storage =
          await this.#loadScript<typeof Storage>("element/storage.js");
        return storage.connectStore(this.machine);
      }),
      keeper: once(() => this.#connect<Keeper>("element/keeper.js")),
    };
  }

  async #connect<Connected>(path: string): Promise<Connected> {
    const script = await this.#loadScript<ToolScript<Connected>>(path);
    this.#life.signal.throwIfAborted();
    this.#sheets.add(script.style);
    return script.connect(this.machine, this.desk);
  }
}
