// Which of a standard gamepad's buttons and sticks work each action of a control box.

interface Binding {
  buttons: number[];
  /** The stick's axis, and the side to which it must lean. */
  stick?: { axis: number; side: -1 | 1 };
}

const BINDINGS: Record<string, Binding> = {
  left: { buttons: [14], stick: { axis: 0, side: -1 } },
  right: { buttons: [15], stick: { axis: 0, side: 1 } },
  up: { buttons: [12], stick: { axis: 1, side: -1 } },
  down: { buttons: [13], stick: { axis: 1, side: 1 } },
  thrust: { buttons: [0, 7, 12] },
  fire: { buttons: [1, 2, 5] },
  enter: { buttons: [0] },
  escape: { buttons: [1, 9] },
};

/** How far a stick must lean. */
const HALF_WAY = 0.5;

export function isHeldOn(
  gamepad: Gamepad | undefined,
  action: string,
): boolean {
  const binding = BINDINGS[action];
  if (!gamepad || !binding) return false;
  const { buttons, stick } = binding;
  const leaning = stick ? (gamepad.axes[stick.axis] ?? 0) * stick.side : 0;
  return (
    leaning > HALF_WAY ||
    buttons.some((button) => gamepad.buttons[button]?.pressed)
  );
}
