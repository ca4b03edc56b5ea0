// What a phone and the kiosk say to each other, as JSON. The relay passes it on unread.

import * as v from "valibot";
import { inMuseum } from "../../../common/address.ts";

/** In characters. */
export const LONGEST_NAME = 16;

/** The kiosk takes nothing from a phone that is not one of these. */
export const FromPhone = v.variant("kind", [
  v.object({
    kind: v.literal("hello"),
    token: v.pipe(v.string(), v.minLength(16), v.maxLength(64)),
    name: v.pipe(v.string(), v.maxLength(16 * LONGEST_NAME)),
  }),
  /** Ends a tour, so that the exhibit can be played. */
  v.object({ kind: v.literal("wake") }),
  /** The phone has stored that parcel, so the kiosk need hold it no longer. */
  v.object({ kind: v.literal("kept"), id: v.string() }),
  /** Each activity says what an `act` may be. One for an earlier `round` is too late. */
  v.object({ kind: v.literal("act"), round: v.string(), act: v.unknown() }),
]);
export type FromPhone = v.InferOutput<typeof FromPhone>;

/** What is on the wall, and all that this phone should show of it. */
const Showing = v.object({
  kind: v.literal("showing"),
  exhibit: v.string(),
  title: v.string(),
  /** A tour has the wall, or the host has. */
  state: v.picklist(["touring", "presenting", "open"]),
  /** With none, there is nothing for a phone to do. */
  activity: v.optional(
    v.object({
      /** It is new each time that an activity begins. */
      round: v.string(),
      /** Which of the manifest's `[[phones]]`. */
      offer: v.pipe(v.number(), v.integer()),
      view: v.unknown(),
    }),
  ),
});
export type Showing = v.InferOutput<typeof Showing>;

/** Something for a guest to take home. */
const Keepsake = v.object({
  /** It takes the place of an earlier one of the same title. */
  title: v.string(),
  exhibit: v.string(),
  /** As `afterglow-exhibit` gives one. */
  moment: v.string(),
});
export type Keepsake = v.InferOutput<typeof Keepsake>;

/** A keepsake on its way. It is sent at each joining, until the phone says that it is kept. */
export const Parcel = v.object({ ...Keepsake.entries, id: v.string() });
export type Parcel = v.InferOutput<typeof Parcel>;

/** A phone takes nothing from the kiosk that is not one of these. */
export const ToPhone = v.variant("kind", [
  v.object({
    kind: v.literal("welcome"),
    event: v.string(),
    name: v.string(),
    /** The museum's public address. */
    home: v.optional(v.string()),
  }),
  /** The phone does not try again until its guest does. */
  v.object({ kind: v.literal("refused"), why: v.string() }),
  v.object({ kind: v.literal("keepsake"), ...Parcel.entries }),
  Showing,
]);
export type ToPhone = v.InferOutput<typeof ToPhone>;

/** Gives nothing for a text that is not such a message. */
export function readMessage<Message>(
  shape: v.GenericSchema<unknown, Message>,
  text: string,
): Message | undefined {
  try {
    return v.parse(shape, JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Why the relay has closed a connection. `tools/cli/src/serve/relay.rs` has the rest. */
export const CLOSED = {
  noKiosk: 4000,
  wrongCode: 4001,
  full: 4002,
  tooFast: 4003,
  removed: 4004,
  replaced: 4005,
  tooBig: 4006,
  tooOften: 4008,
  crowded: 4009,
};

export function openSocket(end: "kiosk" | "guest", code: string): WebSocket {
  const address = inMuseum(`relay/${end}?${new URLSearchParams({ code })}`);
  return new WebSocket(address.href.replace(/^http/, "ws"));
}
