// Whether anyone can see an exhibit: its own element, or any figure that is `for` it.

/** An exhibit, or a figure of one, begins to load when it comes so near to the screen. */
const NEARNESS = "400px";

/** Calls `action` whenever the element comes near the screen, until `signal` is aborted. */
export function whenNear(
  element: Element,
  signal: AbortSignal,
  action: () => void,
): void {
  const observer = new IntersectionObserver(
    (entries) => {
      if (entries.at(-1)?.isIntersecting) action();
    },
    { rootMargin: NEARNESS },
  );
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}

export class Audience {
  /** Each element that shows the machine, and whether it is on screen. */
  readonly #isOnScreen = new Map<Element, boolean>();
  readonly #observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (this.#isOnScreen.has(target))
        this.#isOnScreen.set(target, isIntersecting);
    }
    this.onChange();
  });

  constructor(readonly onChange: () => void) {}

  /** The elements that are on screen. A new one counts as that until the browser has looked. */
  get watching(): Element[] {
    return [...this.#isOnScreen.keys()].filter((each) =>
      this.#isOnScreen.get(each),
    );
  }

  add(element: Element, signal: AbortSignal): void {
    this.#isOnScreen.set(element, true);
    this.#observer.observe(element);
    signal.addEventListener("abort", () => {
      this.#isOnScreen.delete(element);
      this.#observer.unobserve(element);
      this.onChange();
    });
  }
}
