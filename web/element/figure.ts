// What every figure has in common: it finds the exhibit that it is `for`, however either comes or
// goes, and loads that when it nears the screen. What it then does is in figures/.

import figureStyle from "#styles/figure-waiting.css";
import { isLoadFailure } from "../common/failure.ts";
import { backstages, exhibitNews } from "./element.ts";
import type * as FigurePart from "./figures/part-script.ts";
import type * as Figures from "./figures/script.ts";
import { loadScript } from "./loader.ts";
import { whenNear } from "./nearness.ts";
import { showProblem } from "./problem.ts";

/** Between them, the two scripts have a function for each kind of figure. @internal */
type Scripts = typeof Figures & Pick<typeof FigurePart, "part">;
/** @internal */
type Kind = keyof Scripts;

/** These never change what a figure does. Frameworks and style sheets change them freely. */
const IDLE_ATTRIBUTE = /^(class|style|id|title|hidden|slot|aria-.*|data-.*)$/;

const sheet = new CSSStyleSheet();
sheet.replaceSync(figureStyle);

export abstract class Figure extends HTMLElement {
  /** Which of the functions in figures/ brings it to life. */
  readonly #kind: Kind;
  #exhibit: Element | null | undefined;
  /** Aborted when it is no longer bound to that exhibit, with those attributes. */
  #binding: AbortController | undefined;
  /** Binds it now, near the screen or not. It is forgotten once it has been called. */
  #start: (() => void) | undefined;

  readonly #attributeWatcher = new MutationObserver((changes) => {
    if (changes.some((each) => !IDLE_ATTRIBUTE.test(each.attributeName ?? "")))
      this.#bind();
  });
  // A turn later, because an element that is only being moved is back by then.
  readonly #review = (): void =>
    queueMicrotask(() => {
      if (this.#findExhibit() !== this.#exhibit) this.#bind();
    });

  /** With `markup` it has a shadow tree, which holds that and a place for problems. @internal */
  constructor(kind: Kind, markup?: string) {
    super();
    this.#kind = kind;
    this.#attributeWatcher.observe(this, { attributes: true });
    if (markup === undefined) return;
    const shadow = this.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [sheet];
    shadow.innerHTML = `${markup}<span class="problem" part="problem" role="alert"></span>`;
  }

  connectedCallback(): void {
    exhibitNews.addEventListener("change", this.#review);
    this.#review();
  }

  disconnectedCallback(): void {
    exhibitNews.removeEventListener("change", this.#review);
    this.#review();
  }

  /** Called as soon as it has found its exhibit, near the screen or not. @internal */
  protected prepare?(exhibit: Element, signal: AbortSignal): void;

  /** Loads its exhibit now, near the screen or not. */
  protected wake(): void {
    this.#start?.();
  }

  /** Null if there is none; undefined if the figure is itself out of the page. */
  #findExhibit(): Element | null | undefined {
    if (!this.isConnected) return undefined;
    const id = this.getAttribute("for")?.trim() ?? "";
    const tree = this.getRootNode() as Document | ShadowRoot;
    const found = tree.getElementById(id) ?? document.getElementById(id);
    return found && backstages.has(found) ? found : null;
  }

  #say(problem?: unknown): void {
    const place =
      this.shadowRoot?.querySelector<HTMLElement>(":host > .problem");
    const retry = (): void => this.#bind();
    if (problem) showProblem(place ?? this, { problem, retry });
    else place?.replaceChildren();
  }

  #bind(): void {
    this.#binding?.abort();
    this.#start = undefined;
    this.#say();
    const exhibit = this.#findExhibit();
    this.#exhibit = exhibit;
    const backstage = exhibit && backstages.get(exhibit);
    if (!backstage) {
      const id = this.getAttribute("for") ?? "";
      if (exhibit === null)
        this.#say(`for="${id}" names no afterglow-exhibit: give one's id`);
      return;
    }

    this.#binding = new AbortController();
    const { signal } = this.#binding;
    this.prepare?.(exhibit, signal);
    const say = (problem?: unknown): void => {
      if (!signal.aborted) this.#say(problem);
    };
    const connect = async (): Promise<void> => {
      const script = this.#kind === "part" ? "figure-part" : "figures";
      const [figures, visit] = await Promise.all([
        loadScript<Scripts>(`element/${script}.js`),
        backstage.visit(),
      ]);
      visit.audience.add(this, signal);
      if (!signal.aborted)
        await figures[this.#kind]({ element: this, visit, signal, say });
    };
    this.#start = () => {
      this.#start = undefined;
      connect().catch((problem: unknown) => {
        say(problem);
        // Another figure's retry may succeed.
        if (isLoadFailure(problem))
          exhibit.addEventListener("ready", () => this.#bind(), { signal });
      });
    };
    whenNear(this, signal, () => this.wake());
  }
}
