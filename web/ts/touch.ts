// Works the page as a finger would, for the tours and the kiosk's gamepad.

export function touch(
  target: Element,
  kind: string,
  clientX: number,
  clientY: number,
): void {
  const finger = {
    clientX,
    clientY,
    bubbles: true,
    composed: true,
    isPrimary: true,
    pointerId: 1,
  };
  target.dispatchEvent(new PointerEvent(kind, finger));
}
