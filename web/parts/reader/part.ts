// The tape in the reader, as it passes the head.

import type { Computer } from "#computer";
import { html } from "../../common/html.ts";
import type { Part } from "../../element/machine.ts";
import { connectTape, READER } from "../shared/tape.ts";

interface Options {
  legend?: string;
}

export const part: Part<Computer, Options> = {
  markup: ({ legend }) =>
    html`<div class="reader">${legend && html`<span class="legend">${legend}</span>`}${READER}</div>`,
  connect: (root, machine) => connectTape(root, machine, "reader"),
};
