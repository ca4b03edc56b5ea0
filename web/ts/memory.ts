// What an exhibit keeps from one visit to the next. docs/formats.md lists the keys.

/** Only an element with the `remember` attribute touches storage. Any other forgets with its page. */
export class Memory<T> {
  #value: T;

  constructor(
    readonly element: HTMLElement,
    readonly key: string,
    initial: T,
  ) {
    this.#value = initial;
  }

  /** Read afresh each time, since another tab may have added to it. */
  get(): T {
    this.#try(() => {
      const stored: unknown = JSON.parse(localStorage.getItem(this.key) ?? "null");
      if (stored?.constructor === this.#value?.constructor) this.#value = stored as T;
    });
    return this.#value;
  }

  /** Tells whether all is well. */
  set(value: T): boolean {
    this.#value = value;
    return this.#try(() => localStorage.setItem(this.key, JSON.stringify(value)));
  }

  #try(action: () => void): boolean {
    try {
      if (this.element.hasAttribute("remember")) action();
      return true;
    } catch {
      // Storage is full, forbidden or damaged. The visit goes on without it.
      return false;
    }
  }
}
