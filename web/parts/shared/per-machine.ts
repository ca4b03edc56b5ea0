// Work that must be done once for a machine, however many of a part it has.

import type { Machine } from "../../element/machine.ts";

/**
 * Gives a function that calls `make` for the first part to ask, and gives every later one the same
 * result. `make` gets the whole machine, since that first part may go while others stay.
 * Each part's script has its own copy of a shared file, so this joins only parts of one kind.
 */
export function perMachine<Hardware, Made, More extends unknown[] = []>(
  make: (machine: Machine<Hardware>, ...more: More) => Made,
): (machine: Machine<Hardware>, ...more: More) => Made {
  const made = new WeakMap<object, Made>();
  return (machine, ...more) => {
    if (!made.has(machine.host))
      made.set(machine.host, make(machine.whole(), ...more));
    return made.get(machine.host) as Made;
  };
}
