// Has one of the chip's voices sound for as long as a key is held. It needs no frames.

import type { Agi } from "#agi";
import type { Machine } from "../../element/machine.ts";

/** The chip's output has settled by then, and about so much of it is repeated after that. */
const SETTLED_SECONDS = 0.2;
const LOOP_SECONDS = 0.75;
/** A note dies away in about so long, so that it does not click. */
const FADE_SECONDS = 0.008;
/** Even the quickest tap is heard for so long. */
const SHORTEST_SECONDS = 0.08;

/** Plays the voice as its registers now have it, and gives a function that stops it. */
export function sound(
  { host, hardware: agi }: Machine<Agi>,
  voice: number,
): () => void {
  host.wakeSound();
  const outlet = host.speaker();
  if (!outlet) return () => {};
  const { context } = outlet;
  const samples = agi.soundOfVoice(voice, context.sampleRate);
  const buffer = context.createBuffer(1, samples.length, context.sampleRate);
  buffer.getChannelData(0).set(samples);

  // A whole number of waves, so that the join is not heard.
  const hertz = agi.voices()[voice]?.hertz ?? 1;
  const source = context.createBufferSource();
  source.buffer = buffer;
  source.loop = true;
  source.loopStart = SETTLED_SECONDS;
  source.loopEnd = SETTLED_SECONDS + Math.floor(LOOP_SECONDS * hertz) / hertz;

  const fader = context.createGain();
  source.connect(fader).connect(outlet);
  source.addEventListener("ended", () => fader.disconnect());
  const began = context.currentTime;
  source.start(began);
  return () => {
    const end = Math.max(context.currentTime, began + SHORTEST_SECONDS);
    fader.gain.setTargetAtTime(0, end, FADE_SECONDS);
    source.stop(end + 10 * FADE_SECONDS);
  };
}
