// Michie's chart, with a band from other machines that shows how much of it is luck.

import type * as Menace from "#menace";
import { all, one } from "../extra.ts";
import { counted, OPPONENTS, OUTCOMES, type Sight, STEPS } from "./types.ts";

const POINTS = 200;
const [BAND_RUNS, BAND_GAMES] = [100, 1000];
/** The rates are over so many of the latest games. */
const RECENT = 100;

/** The score before the first game, and after each. */
function scores(ledger: Uint8Array): Int32Array {
  const sums = new Int32Array(ledger.length + 1);
  for (let game = 0; game < ledger.length; game++) {
    sums[game + 1] = (sums[game] ?? 0) + (STEPS[(ledger[game] ?? 0) & 3] ?? 0);
  }
  return sums;
}

export function csv(ledger: Uint8Array): string {
  const sums = scores(ledger);
  const rows = Array.from(ledger, (entry, game) =>
    [
      game + 1,
      OPPONENTS[entry >> 2],
      OUTCOMES[entry & 3],
      sums[game + 1],
    ].join(),
  );
  return ["game,opponent,result,score", ...rows, ""].join("\r\n");
}

export class Chart {
  #others: Int32Array[] = [];
  #settings = "";

  constructor(
    readonly element: HTMLElement,
    readonly exhibit: Menace.Exhibit,
  ) {}

  /** Trains a few more machines for the band, and tells whether it did. */
  widen({ rules, opponent, is_mixed, games }: Sight): boolean {
    const settings =
      is_mixed || opponent === "person" || !games
        ? ""
        : JSON.stringify([rules, opponent]);
    if (settings !== this.#settings)
      [this.#settings, this.#others] = [settings, []];
    if (!settings || this.#others.length === BAND_RUNS) return false;
    for (const _ of [1, 2])
      this.#others.push(
        scores(this.exhibit.trial(this.#others.length, BAND_GAMES)),
      );
    return true;
  }

  show(): void {
    const ledger = this.exhibit.ledger();
    const [own, width] = [scores(ledger), Math.max(20, ledger.length)];
    const sample = (games: number): number[] => {
      const count = Math.min(games, POINTS);
      return Array.from({ length: count + 1 }, (_, point) =>
        Math.round((point * games) / (count || 1)),
      );
    };
    const spread = sample(
      this.#others.length ? Math.min(width, BAND_GAMES) : 0,
    ).map((game) => {
      const found = this.#others
        .map((sums) => sums[game] ?? sums.at(-1) ?? 0)
        .sort((a, b) => a - b);
      return [
        game,
        ...[0.1, 0.9].map(
          (share) => found[Math.floor(share * found.length)] ?? 0,
        ),
      ] as [number, number, number];
    });
    const line = sample(ledger.length).map((game): [number, number] => [
      game,
      own[game] ?? 0,
    ]);
    const edge = [
      ...spread.map(([game, low]) => [game, low]),
      ...spread.map(([game, , high]) => [game, high]).reverse(),
    ];
    const heights = [...line, ...edge].map(([, score = 0]) => score);
    const [least, most] = [Math.min(-5, ...heights), Math.max(10, ...heights)];
    const draw = (path: string, points: number[][]): void => {
      const placed = points.map(([game = 0, score = 0]) => [
        (100 * game) / width,
        97 - (94 * (score - least)) / (most - least),
      ]);
      one(this.element, path).setAttribute("d", `M${placed.join("L")}`);
    };
    draw(".zero", [
      [0, 0],
      [width, 0],
    ]);
    draw(".band", edge);
    draw(".score", line);

    const died = this.#others.filter(
      (sums) => sums.length <= BAND_GAMES,
    ).length;
    const band = ` The band holds 8 in 10 of ${this.#others.length} other machines${died ? `; ${died} ran out of beads` : ""}.`;
    one(this.element, "figcaption span").textContent =
      `${counted(own.at(-1) ?? 0)} after ${counted(ledger.length)}.${this.#others.length ? band : ""}`;
    const rate = (games: Uint8Array, outcome: number): string =>
      games.length
        ? `${((100 * games.filter((entry) => (entry & 3) === outcome).length) / games.length).toFixed(0)}%`
        : "–";
    for (const [index, cell] of all(this.element, "tbody td").entries()) {
      cell.textContent = rate(
        index < 3 ? ledger : ledger.subarray(-RECENT),
        index % 3,
      );
    }
  }
}
