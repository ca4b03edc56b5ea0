// What each instruction does. Y is its address, and Y+XR that address indexed.
// Each line has the names that it explains, parted by commas, and then the explanation.

import PDP1 from "../../inside/glossary/pdp1.txt";
import TX0 from "../../inside/glossary/tx0.txt";

const ASSEMBLER = `define Begins a macro, which lasts until terminate
terminate Ends a macro
repeat Assembles the rest of the line so many times
constants Places the words that ( ) has asked for
variables Places the words that a backslash has asked for
start Ends the program, and says where it begins
include Assembles another file here
longnames Lets 64 characters of a name count, not six
octal Numbers from here on are in base 8
decimal Numbers from here on are in base 10
text Typewriter codes, three to a word`;

function glossaryOf(instructions: string): Map<string, string> {
  const glossary = new Map<string, string>();
  for (const line of `${ASSEMBLER}\n${instructions.trim()}`.split("\n")) {
    const [names = "", ...words] = line.split(" ");
    for (const name of names.split(","))
      glossary.set(name, `${words.join(" ")}.`);
  }
  return glossary;
}

export const PDP1_GLOSSARY = glossaryOf(PDP1);
export const TX0_GLOSSARY = glossaryOf(TX0);
