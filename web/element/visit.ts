// One running machine in its room, from when it is switched on until its element leaves the page.

import roomStyle from "#styles/room.css";
import { one } from "../common/dom.ts";
import { once, onceEach } from "../common/once.ts";
import { Arrangement } from "./arrangement.ts";
import type { Desk, ToolScript, Tools } from "./desk.ts";
import type { Essentials, LoadScript, Suspension } from "./essentials.ts";
import { Events } from "./events.ts";
import { RoomFiles } from "./files.ts";
import { returnFocus } from "./focus.ts";
import { connectHands } from "./hands.ts";
import { hearHost } from "./host-events.ts";
import type { Keeper } from "./keeper/keeper.ts";
import type { Exhibit, Keeping, Machine, Player } from "./machine.ts";
import type * as Opening from "./opening.ts";
import { RoomPlayer } from "./player.ts";
import type { ToolName } from "./public.ts";
import { roomMarkup } from "./room.ts";
import { Sheets } from "./sheets.ts";
import type * as Storage from "./storage.ts";

/** An exhibit that is off screen gets no frames, so its other parts wait only so long for one. */
const FIRST_PICTURE_MS = 100;

/** What a visit needs of `<afterglow-exhibit>`. */
interface Owner extends HTMLElement, Pick<Player, "paused" | "play" | "pause"> {
  readonly ready: Promise<void>;
  open(tool: ToolName): Promise<void>;
}

function exhibitOf(
  element: Owner,
  { name, description, showProblem }: Essentials,
): Exhibit {
  return {
    name,
    description,
    element,
    showProblem,
    announce: (kind, detail) =>
      element.dispatchEvent(new CustomEvent(kind, { detail })),
    // The element reports its own failures.
    settled: () => element.ready.catch(() => {}),
    openTool: (tool) => element.open(tool).catch(() => {}),
  };
}

export class Visit {
  readonly machine: Machine<{ free(): void }>;
  readonly desk: Desk;
  readonly #life = new AbortController();
  readonly #sheets: Sheets;
  readonly #arrangement: Arrangement;
  readonly #loadScript: LoadScript;
  /** Of opening what the element holds or names, or had when it left the page. */
  #progress: "opening" | "failed" | "open" = "opening";

  /** Switches the machine on, and shows its screen. */
  constructor(element: Owner, desk: HTMLElement, essentials: Essentials) {
    const { description, module, tapes } = essentials;
    const hardware = module.switchOn(description.settings, tapes, (event) =>
      hearHost(this.machine, event),
    );
    const host = hardware.host();
    const ended = this.#life.signal;
    const events = new Events(ended);

    this.#loadScript = essentials.loadScript;
    this.#sheets = new Sheets(
      element.shadowRoot as ShadowRoot,
      essentials.look,
    );
    this.#sheets.add(roomStyle);
    desk.innerHTML = roomMarkup(
      description.room,
      element.getAttribute("console"),
    ).html;
    const room = one(desk, ".exhibit");
    this.#clipUntilUsed(desk);

    this.machine = {
      host,
      hardware,
      module,
      events,
      ended,
      exhibit: exhibitOf(element, essentials),
      player: new RoomPlayer(element, room, host, events),
      files: new RoomFiles(this, () => this.#loadOpening()),
      keeping: this.#keepingFor(element),
      report: (problem, retry) =>
        events.emit("notice", problem ? { problem, retry } : undefined),
    };
    const loadTool = onceEach((name) => this.#connect(`tools/${name}.js`));
    this.desk = {
      element: desk,
      room,
      loadAllParts: () => this.#arrangement.loadAll().connected,
      tool: <Name extends keyof Tools>(name: Name) =>
        loadTool(name) as Promise<Tools[Name]>,
    };

    this.#arrangement = new Arrangement(
      this.machine,
      room,
      this.#sheets,
      this.#loadScript,
    );
    this.#arrangement.showScreen(essentials.screen);
    connectHands(this.machine, room);
    returnFocus(this.machine, desk);
    if (element.autofocus) this.machine.player.focus();
  }

  /** Loads the other parts, and opens what the element holds or names. Call it again after a failure. */
  async begin(suspension?: Suspension): Promise<void> {
    const { ended } = this.machine;
    try {
      await this.#firstPicture();
      ended.throwIfAborted();
      const parts = this.#arrangement.loadShown();
      if (this.#progress !== "open") await this.#open(parts.placed, suspension);
      await parts.connected;
    } catch (problem) {
      // Nothing matters of a visit whose element has left the page.
      if (!ended.aborted) throw problem;
    }
  }

  setPlaying(isPlaying: boolean, isSeen: boolean): void {
    this.machine.events.emit("paused", !isPlaying);
    this.machine.host.setActive(isPlaying && isSeen);
  }

  /** Frees the machine, and tells where it stood; unless it had yet to open what it was meant to. */
  end(): Suspension | undefined {
    const { host, hardware, keeping } = this.machine;
    const suspension = {
      recording: host.still(),
      notes: keeping.notes,
      standing: host.standing(),
      symbolMoves: host.symbolMoves(),
    };
    this.#life.abort();
    host.free();
    hardware.free();
    return this.#progress === "opening" ? undefined : suspension;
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

  /** Nothing else is fetched until the screen has moved, or plainly is not going to. */
  async #firstPicture(): Promise<void> {
    const { events, player } = this.machine;
    if (player.paused) return;
    const moved = events.next("frame").then(() => events.next("frame"));
    const waited = new Promise((resolve) =>
      setTimeout(resolve, FIRST_PICTURE_MS),
    );
    await Promise.race([moved, waited]);
  }

  /** It keeps its poster's height until it is used. Any sooner, and what is being clicked might move. */
  #clipUntilUsed(desk: HTMLElement): void {
    desk.className = "desk clipped";
    const unclip = (): void => desk.classList.remove("clipped");
    for (const kind of ["click", "keydown"]) {
      desk.addEventListener(kind, unclip, {
        capture: true,
        signal: this.#life.signal,
      });
    }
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
