// The kiosk's connection to the relay. Each phone that is connected has a numbered line.

import * as v from "valibot";
import { inMuseum } from "../../../common/address.ts";
import {
  CLOSED,
  FromPhone,
  openSocket,
  readMessage,
} from "../../shared/meetup/protocol.ts";

const RETRY_MS = 1000;

/** What `afterglow serve` says of itself. */
const Relay = v.object({
  relay: v.literal(1),
  isHost: v.boolean(),
  /** The site's, on the local network. */
  addresses: v.array(v.string()),
});

export type Reach =
  /** A static host. */
  | { state: "no relay" }
  /** This browser is not on the server's computer. */
  | { state: "not the host" }
  | { state: "lost" }
  | { state: "replaced" }
  /** With no `addresses`, the server listens on loopback alone. */
  | { state: "open"; addresses: string[] };

interface News {
  said?: { line: number; from?: string; text: string };
  left?: { line: number };
}

export interface Listener {
  /** Any but “open” means that every line has closed. */
  reached(reach: Reach): void;
  /** `from` is the phone's address. One on this computer has none. */
  said(line: number, message: FromPhone, from?: string): void;
  left(line: number): void;
}

/** It throws while the server is down. */
export async function askRelay(): Promise<Reach> {
  const response = await fetch(inMuseum("relay"), { cache: "no-store" });
  const answer = v.safeParse(Relay, await response.json().catch(() => {}));
  if (!answer.success) return { state: "no relay" };
  const { isHost, addresses } = answer.output;
  return isHost ? { state: "open", addresses } : { state: "not the host" };
}

export class Switchboard {
  #socket: WebSocket | undefined;
  /** Lines that the relay has been told to close. What they have already said is not heard. */
  readonly #closing = new Set<number>();

  /** `code` is what guests must give. */
  constructor(
    readonly code: string,
    readonly listener: Listener,
  ) {
    void this.#connect();
  }

  tell(lines: number[], text: string): void {
    this.#order({ tell: { lines, text } });
  }

  /** The phone may rejoin. */
  close(line: number): void {
    this.#closing.add(line);
    this.#order({ close: { line } });
  }

  /** It may not, under any name. */
  remove(line: number): void {
    this.#closing.add(line);
    this.#order({ remove: { line } });
  }

  #order(order: object): void {
    if (this.#socket?.readyState === WebSocket.OPEN)
      this.#socket.send(JSON.stringify(order));
  }

  #retry(): void {
    setTimeout(() => this.#connect(), RETRY_MS);
  }

  async #connect(): Promise<void> {
    const reach = await askRelay().catch(() => undefined);
    if (!reach) return this.#retry();
    if (reach.state !== "open") return this.listener.reached(reach);

    const socket = openSocket("kiosk", this.code);
    this.#socket = socket;
    socket.addEventListener("open", () => this.listener.reached(reach));
    socket.addEventListener("message", ({ data }) =>
      this.#hear(JSON.parse(data)),
    );
    socket.addEventListener("close", ({ code }) => {
      this.#closing.clear();
      // Two kiosks must not take the relay from each other for ever.
      const isReplaced = code === CLOSED.replaced;
      this.listener.reached({ state: isReplaced ? "replaced" : "lost" });
      if (!isReplaced) this.#retry();
    });
  }

  #hear({ said, left }: News): void {
    if (left) {
      this.#closing.delete(left.line);
      this.listener.left(left.line);
    }
    if (!said || this.#closing.has(said.line)) return;
    const message = readMessage(FromPhone, said.text);
    if (message) this.listener.said(said.line, message, said.from);
  }
}
