// A phone's connection to the kiosk, which mends itself.

import type { Pass } from "../../store/pass.ts";
import {
  CLOSED,
  type FromPhone,
  openSocket,
  readMessage,
  ToPhone,
} from "../shared/meetup/protocol.ts";

/** The relay speaks every second. A browser may take minutes to notice that the Wi-Fi has gone. */
const SILENCE_MS = 3000;
/** It grows more patient with each silence, since on slow Wi-Fi one long message sounds the same. */
const LONGEST_SILENCE_MS = 9000;
/** It waits up to twice this, so that a roomful do not all come back at once. */
const RETRY_MS = 400;
/** After a limit has been reached. */
const SLOW_RETRY_MS = 5000;
const LIMITS = [
  CLOSED.full,
  CLOSED.crowded,
  CLOSED.tooFast,
  CLOSED.tooBig,
  CLOSED.tooOften,
];

export interface Listener {
  heard(message: Exclude<ToPhone, { kind: "refused" }>): void;
  /** It is trying again. */
  dropped(why: string): void;
  /** It has given up. */
  refused(why: string): void;
}

export class Line {
  #socket: WebSocket | undefined;
  /** Aborted when that socket is given up. */
  #attempt = new AbortController();
  #timer: number | undefined;
  #patienceMs = SILENCE_MS;

  constructor(
    readonly pass: Pass,
    readonly listener: Listener,
  ) {
    this.#connect();
  }

  /** It is lost if the line is down. The kiosk's next view says what has arrived. */
  send(message: FromPhone): void {
    if (this.#socket?.readyState === WebSocket.OPEN)
      this.#socket.send(JSON.stringify(message));
  }

  #connect(): void {
    const { code, token, name } = this.pass;
    const socket = openSocket("guest", code);
    this.#socket = socket;
    this.#attempt = new AbortController();
    const { signal } = this.#attempt;
    const greet = (): void => this.send({ kind: "hello", token, name });
    socket.addEventListener("open", greet, { signal });
    socket.addEventListener("message", ({ data }) => this.#hear(data), {
      signal,
    });
    socket.addEventListener("close", (close) => this.#closed(close), {
      signal,
    });
    this.#awaitWord();
  }

  #awaitWord(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#heardNothing(), this.#patienceMs);
  }

  #heardNothing(): void {
    this.#patienceMs = Math.min(
      LONGEST_SILENCE_MS,
      this.#patienceMs + SILENCE_MS,
    );
    this.#retry("");
  }

  #hear(text: string): void {
    this.#awaitWord();
    if (!text) {
      this.#socket?.send("");
      return;
    }
    const message = readMessage(ToPhone, text);
    if (!message) return;
    // It comes last of all that a phone is sent on joining.
    if (message.kind === "showing") this.#patienceMs = SILENCE_MS;
    if (message.kind === "refused") this.#giveUp(message.why);
    else this.listener.heard(message);
  }

  #closed({ code, reason }: CloseEvent): void {
    if (code === CLOSED.wrongCode || code === CLOSED.removed)
      this.#giveUp(reason);
    else if (LIMITS.includes(code)) this.#retry(reason, SLOW_RETRY_MS);
    else this.#retry(reason);
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    this.#attempt.abort();
    this.#socket?.close();
  }

  #retry(why: string, ms = RETRY_MS): void {
    this.#hangUp();
    this.listener.dropped(why || "the connection has been lost");
    this.#timer = setTimeout(() => this.#connect(), ms * (1 + Math.random()));
  }

  #giveUp(why: string): void {
    this.#hangUp();
    this.listener.refused(why);
  }
}
