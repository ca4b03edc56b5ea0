// Notes, by their number: 60 is middle C, and each is a semitone above the last.

const NAMES = ["C", "C♯", "D", "D♯", "E", "F", "F♯", "G", "G♯", "A", "A♯", "B"];
export const OCTAVE = NAMES.length;
const CONCERT_A = 69;
const CONCERT_HERTZ = 440;

export function firstOf(octave: number): number {
  return (octave + 1) * OCTAVE;
}

export function hertzOf(note: number): number {
  return CONCERT_HERTZ * 2 ** ((note - CONCERT_A) / OCTAVE);
}

export function nearestTo(hertz: number): number {
  return Math.round(CONCERT_A + OCTAVE * Math.log2(hertz / CONCERT_HERTZ));
}

/** Such as “C♯4”. */
export function nameOf(note: number): string {
  return `${NAMES[note % OCTAVE]}${Math.floor(note / OCTAVE) - 1}`;
}

export function isSharp(note: number): boolean {
  return nameOf(note).includes("♯");
}
