// The gamepads that are plugged in.

export function connectedGamepads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((gamepad) => gamepad !== null);
  } catch {
    // Plain HTTP, or a frame that is not allowed gamepads.
    return [];
  }
}
