// Pictures and video clips of the exhibit's canvas.

import { type Context, one } from "../extra.ts";
import { download } from "../files.ts";

/** A smaller canvas is enlarged to about this, with its pixels kept square-edged. */
const WIDTH = 960;
/** A clip is held in memory. */
const LONGEST_CLIP_MS = 5 * 60_000;

export class Camera {
  readonly #screen: HTMLCanvasElement;
  readonly #film = document.createElement("canvas");
  #recorder: MediaRecorder | undefined;

  constructor(readonly context: Context) {
    this.#screen = one(context.root, "canvas");
    context.ended.addEventListener("abort", () => this.#recorder?.stop());
  }

  /** In the shape that it has on the page, and even both ways, as video needs. */
  #thread(): void {
    const { width, clientWidth, clientHeight } = this.#screen;
    this.#film.width = (width * Math.max(1, Math.floor(WIDTH / width))) & ~1;
    this.#film.height =
      Math.round((this.#film.width * clientHeight) / clientWidth) & ~1;
  }

  #expose(): void {
    const [{ width, height }, context] = [
      this.#film,
      this.#film.getContext("2d"),
    ];
    if (context) context.imageSmoothingEnabled = false;
    context?.fillRect(0, 0, width, height);
    context?.drawImage(this.#screen, 0, 0, width, height);
  }

  savePicture(): void {
    if (!this.#recorder) this.#thread();
    this.#expose();
    this.#film.toBlob(
      (picture) => picture && download(`${this.context.name}.png`, picture),
    );
  }

  /** Starts a clip, or ends it and saves it. `show` hears whether one is being made. */
  toggleClip(show: (isFilming: boolean) => void): void {
    if (this.#recorder) this.#recorder.stop();
    else this.#roll(show);
  }

  #roll(show: (isFilming: boolean) => void): void {
    const { root, exhibit, element, name } = this.context;
    for (const sound of root.querySelectorAll<HTMLElement>(
      "[name=sound]:not(:checked)",
    ))
      sound.click();
    // An AGI game's sound begins at a gesture within it.
    root.dispatchEvent(new Event("pointerup"));
    this.#thread();
    const [stream, speaker, filming] = [
      this.#film.captureStream(),
      exhibit.speaker(),
      new AbortController(),
    ];
    const microphone =
      speaker &&
      new MediaStreamAudioDestinationNode(speaker.context as AudioContext);
    if (microphone) speaker?.connect(microphone);
    for (const track of microphone?.stream.getTracks() ?? [])
      stream.addTrack(track);
    const recorder = new MediaRecorder(stream);
    const limit = setTimeout(() => recorder.stop(), LONGEST_CLIP_MS);
    recorder.ondataavailable = ({ data }): void => {
      clearTimeout(limit);
      filming.abort();
      if (microphone) speaker?.disconnect(microphone);
      this.#recorder = undefined;
      show(false);
      download(`${name}.${data.type.includes("mp4") ? "mp4" : "webm"}`, data);
    };
    root.addEventListener("frame", () => this.#expose(), {
      signal: filming.signal,
    });
    this.#recorder = recorder;
    recorder.start();
    show(true);
    element.play();
  }
}
