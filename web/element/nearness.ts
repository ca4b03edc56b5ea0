// When an exhibit is near enough to the screen to be worth loading.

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
