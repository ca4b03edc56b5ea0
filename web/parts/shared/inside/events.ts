// What the parts that look inside tell each other.

/** Of a word of memory. */
export type Address = number;

declare module "../../../element/events.ts" {
  interface MachineEvents {
    /** The reader has picked this word on a map of memory. */
    wordPicked: Address;
  }
}
