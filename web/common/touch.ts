// Works the page as a finger would, for the tours and the kiosk's gamepad.

/** In CSS pixels, from the window's top left. */
export interface Point {
  x: number;
  y: number;
}

/** `kind` is a pointer event's, or "click". */
export function touch(target: Element, kind: string, { x, y }: Point): void {
  const finger = { clientX: x, clientY: y, isPrimary: true, pointerId: 1 };
  target.dispatchEvent(
    new PointerEvent(kind, { ...finger, bubbles: true, composed: true }),
  );
}
