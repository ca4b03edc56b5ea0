// One word of a computer: as bits that can be clicked, in octal, as a number and as an instruction.

import type { Computer } from "#computer";
import type { Inside } from "#inside";
import { all, onButton, setText } from "../../common/dom.ts";
import type { Part } from "../../element/machine.ts";
import type { Address } from "../shared/inside/events.ts";
import { View } from "../shared/inside/view.ts";
import { BITS, type Options, valueIn } from "./attributes.ts";
import { markup } from "./markup.ts";
import { showReadings } from "./readings.ts";
import { FreeWord, PlacedWord, type Subject } from "./subject.ts";

/** A word that changes oftener than this cannot be read anyway. */
const INTERVAL_MS = 100;

/** Whichever of an address's number and name the reader has not been given. */
function otherName(inside: Inside, given: string, address?: Address): string {
  if (address === undefined) return "";
  const number = address.toString(8);
  if (given !== number) return `at ${number}`;
  const name = inside.place(address);
  return name === number ? "" : name;
}

export const part: Part<Computer, Options> = {
  markup: ({ attributes }) => markup(attributes),

  connect(root, machine, { attributes }) {
    const field = root.querySelector("input");
    const aside = root.querySelector(".word-place span");
    let place = attributes.of ?? "";
    let word = valueIn(attributes);
    let subject: Subject = place
      ? new PlacedWord(machine, place)
      : new FreeWord(word);

    function show(inside: Inside): void {
      const held = subject.read(inside);
      word = held.word;
      showReadings(root, word, inside.meaning(word));
      if (aside) setText(aside, otherName(inside, place, held.address));
    }

    const view = new View(root, machine, {
      depth: "present",
      interval: () => INTERVAL_MS,
      show,
    });

    onButton(root, (button) => {
      const number = all(root, ".word-bit").indexOf(button);
      const mask = 1 << (BITS - 1 - number);
      void view.act((look) => subject.flip(look(), mask));
    });
    if (!field) return;

    /** With no place, the word is set free as it stands. */
    const choose = (text: string): void => {
      field.value = text;
      place = text.trim();
      subject = place ? new PlacedWord(machine, place) : new FreeWord(word);
    };
    const pick = (text: string): void => {
      choose(text);
      if (view.isNear) void view.act(() => {});
    };
    choose(machine.hardware.word("pc")?.toString(8) ?? "");
    field.addEventListener("change", () => pick(field.value));
    machine.events.on("wordPicked", (address) => pick(address.toString(8)));
  },
};
