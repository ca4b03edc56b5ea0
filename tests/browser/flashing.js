// How much of a picture flashes, against WCAG's limit.

/** The share of a picture that may flash, even if it fills the screen. */
export const FLASH_LIMIT = (0.25 * 341 * 256) / (1024 * 768);

/**
 * Runs in the page. Gives the largest share of the picture that flashes more than three times in one
 * second, where a flash is a rise and a fall of a tenth in relative luminance (WCAG 2.3.1).
 */
export function flashingShare(canvas, { seconds = 5, strobes = false }) {
  const side = 96;
  const small = new OffscreenCanvas(side, side).getContext("2d", {
    willReadFrequently: true,
  });
  const linear = Float32Array.from(
    { length: 256 },
    (_, level) => (level / 255) ** 2.2,
  );
  const cells = Array.from({ length: side * side }, () => ({
    turns: [],
    /** The frame of its seventh latest turn. */
    flashingSince: -60,
    extreme: 0,
    way: 0,
  }));
  let most = 0;
  for (let frame = 0; frame < 60 * seconds; frame++) {
    window.tick(1 / 60);
    small.fillStyle = strobes && frame % 10 < 5 ? "#fff" : "#000";
    small.fillRect(0, 0, side, side);
    if (!strobes) small.drawImage(canvas, 0, 0, side, side);
    const { data } = small.getImageData(0, 0, side, side);
    let flashing = 0;
    for (let at = 0; at < cells.length; at++) {
      const cell = cells[at];
      const light =
        0.2126 * linear[data[4 * at]] +
        0.7152 * linear[data[4 * at + 1]] +
        0.0722 * linear[data[4 * at + 2]];
      const change = frame === 0 ? 0 : light - cell.extreme;
      const turns = Math.abs(change) >= 0.1 && Math.sign(change) !== cell.way;
      if (turns) {
        cell.way = Math.sign(change);
        cell.turns.push(frame);
        cell.flashingSince = cell.turns.at(-7) ?? -60;
      }
      if (turns || change * cell.way > 0 || frame === 0) cell.extreme = light;
      if (cell.flashingSince > frame - 60) flashing++;
    }
    most = Math.max(most, flashing / cells.length);
  }
  return most;
}
