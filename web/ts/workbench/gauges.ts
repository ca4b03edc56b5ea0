// The registers, the memory and the profile, as tables and a map.

import { one, write } from "../extra.ts";
import { byLabel, type Program } from "./program.ts";
import { addRow, type Look, octal, type Profile } from "./types.ts";

const ROWS = 12;

function emptied(panel: HTMLElement, table: string): HTMLTableSectionElement {
  const body = one<HTMLTableSectionElement>(panel, `${table} tbody`);
  body.replaceChildren();
  return body;
}

/** `from` is the first address to show. */
export function showMachine(
  panel: HTMLElement,
  look: Look,
  program: Program,
  from: number,
  watched: Set<number>,
): void {
  const registers = look.registers.map(
    ([name, word]) =>
      `${name.toUpperCase()}\u00a0${octal(word, name === "pc" ? 4 : name === "pf" || name === "ov" ? 1 : 6)}`,
  );
  write(one(panel, ".registers"), `${registers.join("  ")}  ${look.state}`);
  const following = Array.from({ length: ROWS }, (_, row) => from + row);
  const addresses = [...new Set([...watched, ...following])].filter(
    (address) => address < look.memory.length,
  );
  const words = addresses.map((address) => look.memory[address] ?? 0);
  const texts = program.module.disassemble(
    look.model,
    Uint32Array.from(words),
    [...program.labels],
  );
  const body = emptied(panel, ".memory");
  for (const [index, address] of addresses.entries()) {
    const word = words[index] ?? 0;
    const signed = word >> 17 ? `-${word ^ 0o777777}` : `${word}`;
    const row = addRow(body, [
      octal(address),
      program.labels.get(address) ?? "",
      octal(word, 6),
      signed,
      texts[index] ?? "",
    ]);
    row.classList.toggle("next", address === look.next_address);
    row.classList.toggle("watched", watched.has(address));
  }
}

/** Gives the microseconds that each address takes in a frame; or in a second, if there are no frames. */
export function showProfile(
  panel: HTMLElement,
  profile: Profile,
  program: Program,
  size: number,
): [number, number][] {
  const { total, frame, flashes } = profile;
  const times = profile.microseconds.map(
    ([address, time]): [number, number] => [
      address,
      (time * (frame ?? 1e6)) / (total || 1),
    ],
  );
  const taken = new Set(
    [...program.running.words, ...times].map(([address]) => address),
  );
  const rate = frame
    ? `${(1e6 / frame).toFixed(1)} frames a second, of ${frame.toLocaleString("en")} µs. Times are for one frame`
    : "No point is lit twice, so there is no frame. Times are for one second";
  const room = `${(size - taken.size).toLocaleString("en")} of ${size.toLocaleString("en")} words are left, counting as taken those that were assembled or have run.`;
  write(
    one(panel, ".rate"),
    `${rate}, averaged over the last ${(total / 1e6).toFixed(1)} s, in which it lit ${flashes.toLocaleString("en")} points. ${room}`,
  );

  const body = emptied(panel, ".labels");
  for (const [label, time] of [...byLabel(times, program.labels)].sort(
    (one, other) => other[1] - one[1],
  )) {
    addRow(body, [
      label,
      Math.round(time),
      `${((100 * time) / (frame ?? 1e6)).toFixed(1)}%`,
    ]);
  }

  const map = Object.assign(one<HTMLCanvasElement>(panel, ".core"), {
    width: 64,
    height: size / 64,
  });
  const [context, spent] = [
    map.getContext("2d") as CanvasRenderingContext2D,
    new Map(times),
  ];
  const most = Math.max(...spent.values());
  for (let address = 0; address < size; address++) {
    const heat = Math.sqrt((spent.get(address) ?? 0) / most);
    context.fillStyle = heat
      ? `hsl(${20 + 40 * heat} 100% ${45 + 45 * heat}%)`
      : taken.has(address)
        ? "#3c6478"
        : "#000";
    context.fillRect(address % 64, address >> 6, 1, 1);
  }
  return times;
}
