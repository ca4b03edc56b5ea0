// What the parts and tools of one machine tell each other. No part knows another: it only listens.

/** Words beside whatever caused them, until they are dismissed or stale. notices/ sees to both. */
export interface Notice {
  /** An error, or words in lower case with no full stop. */
  problem: unknown;
  /** The file that it is about. */
  about?: string;
  /** Offered as “Try again”, if the problem is a failure to load. It reports its own failure. */
  retry?(): void;
  /** A button that mends the problem. */
  cure?: { label: string; take(): void };
  /** It stays true whatever the visitor does next. */
  isLasting?: boolean;
}

/** Each event, with what it carries. Parts that need more add to this, from `web/parts/shared/`. */
export interface MachineEvents {
  /** A frame is about to run: the time to say which buttons are held. */
  beforeFrame: undefined;
  /** A frame has run. */
  frame: undefined;
  /** What is shown may have changed, and no frame is coming. */
  changed: undefined;
  /** The room or a figure has come on screen, or has left it. `isAway` tells of each. */
  sight: undefined;
  /** The exhibit's `overlay` may have changed. */
  attributesChanged: undefined;
  /** Whether the exhibit is now paused. */
  paused: boolean;
  /** A command of `player.command` has done some work. */
  commanded: undefined;
  /** What happens next should be seen up close, and not from the doorway. */
  approach: undefined;
  /** A button's command, or a line of a script, has been carried out. */
  obeyed: string;
  /** A game has ended that was played fairly. */
  scored: number;
  /** With none, the last one is taken down. */
  notice: Notice | undefined;

  /** The present is about to be lost, to a file, a rewind or a fresh start. It must be kept now. */
  leaving: undefined;
  /** A file, or a tape from the shelf, has gone in. */
  loaded: undefined;
  /** The machine has been started afresh. */
  restarted: undefined;
  /** What comes next replaces the visitor's work, so the last version should stay as a landmark. */
  landmark: undefined;
  /** The machine has been wound back, or forward again. */
  sought: undefined;
  /** A moment or a kept visit is open, and `keeping.notes` are its notes. */
  momentOpened: undefined;
  /** Whether the visitor has other work set aside, to go back to. */
  setAside: boolean;
  /** The workbench has put in its own assembly of this tape of the museum's. */
  assembled: string;

  /** The visitor has clicked, touched or typed somewhere in the exhibit. */
  used: undefined;
  /** A real hand is about to work one of its controls. A script's clicks do not count. */
  touched: undefined;
  /** A part is still putting the exhibit's opening in the machine, so scripts wait for this. */
  preparing: Promise<unknown>;
  /** A part can now carry out the verb `plan`, with this. */
  planner: (start: string) => Promise<void>;
  /** A key is going down or up. Nothing has heard of it yet, so a listener may stop it. */
  earlyKey: KeyboardEvent;
  /** The same key, once the focused control has heard of it. */
  key: KeyboardEvent;
  /** A control has lost the focus, to another of this exhibit's or to something outside. */
  focusMoved: "within" | "away";
}

type Kind = keyof MachineEvents;
type Listener = (detail: unknown) => void;

/** An event that carries nothing is emitted with no argument. */
type Arguments<K extends Kind> = undefined extends MachineEvents[K]
  ? [detail?: MachineEvents[K]]
  : [detail: MachineEvents[K]];

/** Whether an element is in a room or a figure that is off screen. */
export function isAway(element: Element): boolean {
  return element.closest("[data-away]") !== null;
}

const SHUT = "details:not([open])";

/** Whether it is away, or in a drawer that is shut. */
export function isHidden(element: Element): boolean {
  return element.closest(`${SHUT},[data-away]`) !== null;
}

export class Events {
  /** Not an `EventTarget`, which takes longer to call a listener than most take to draw. */
  readonly #listeners: Map<Kind, Set<Listener>>;
  readonly #latest: Map<Kind, unknown>;

  /** Nothing more is heard once `ended` is aborted. With `whole`, these are its events. */
  constructor(
    readonly ended: AbortSignal,
    whole?: Events,
  ) {
    this.#listeners = whole ? whole.#listeners : new Map();
    this.#latest = whole ? whole.#latest : new Map();
  }

  /** The same events, for a listener that ends sooner. */
  until(ended: AbortSignal): Events {
    return new Events(ended, this);
  }

  emit<K extends Kind>(kind: K, ...[detail]: Arguments<K>): void {
    if (this.ended.aborted) return;
    this.#latest.set(kind, detail);
    for (const hear of [...(this.#listeners.get(kind) ?? [])]) {
      try {
        hear(detail);
      } catch (problem) {
        reportError(problem);
      }
    }
  }

  /** Listens until `signal` is aborted, or for as long as the machine lasts. */
  on<K extends Kind>(
    kind: K,
    listener: (detail: MachineEvents[K]) => void,
    signal = this.ended,
  ): void {
    const hear: Listener = (detail) => {
      if (!this.ended.aborted && !signal.aborted)
        listener(detail as MachineEvents[K]);
    };
    const listeners = this.#listeners.get(kind) ?? new Set();
    this.#listeners.set(kind, listeners.add(hear));
    signal.addEventListener("abort", () => listeners.delete(hear));
  }

  /** As `on`, beginning with the latest that there has been. A part may load long after it. */
  follow<K extends Kind>(
    kind: K,
    listener: (detail: MachineEvents[K]) => void,
  ): void {
    this.on(kind, listener);
    if (this.#latest.has(kind))
      listener(this.#latest.get(kind) as MachineEvents[K]);
  }

  /** What came with the latest, if there has been one. */
  latest<K extends Kind>(kind: K): MachineEvents[K] | undefined {
    return this.#latest.get(kind) as MachineEvents[K] | undefined;
  }

  /** Settles at the next one. */
  next(kind: Kind): Promise<unknown> {
    const heard = new AbortController();
    return new Promise((resolve) =>
      this.on(kind, resolve, heard.signal),
    ).finally(() => heard.abort());
  }

  /** Calls `show` now, and whenever the machine may have changed, unless `element` cannot be seen. */
  draw(element: Element, show: () => void): void {
    const showIfSeen = (): void => {
      if (!isHidden(element)) show();
    };
    this.on("frame", showIfSeen);
    this.on("sight", showIfSeen);
    // These are rare, so even what is off screen is kept true.
    this.on("changed", () => element.closest(SHUT) || show());
    show();
  }
}
