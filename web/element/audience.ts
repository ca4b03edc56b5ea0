// Whether anyone can see an exhibit: its own element, or any figure that is `for` it.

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
    if (signal.aborted) return;
    this.#isOnScreen.set(element, true);
    this.#observer.observe(element);
    signal.addEventListener("abort", () => {
      this.#isOnScreen.delete(element);
      this.#observer.unobserve(element);
      this.onChange();
    });
    this.onChange();
  }
}
