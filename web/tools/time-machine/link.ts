// Links to a moment: how much of the present goes in one, and how it is shown.

import type { Moment } from "#moment";
import { toBase64Url } from "../../common/base64url.ts";
import { one, setText } from "../../common/dom.ts";
import { download } from "../../common/files.ts";
import type { MomentFormat } from "../../common/moment-format.ts";
import { drawQr, MAX_QR } from "../../common/qr.ts";
import { withCommas } from "../../common/words.ts";
import type { Machine } from "../../element/machine.ts";
import { MAX_LINK } from "../../element/moment.ts";
import { whenStale } from "../../element/stale.ts";
import type { Traveller } from "../../element/traveller.ts";

/** Four characters of a link carry three bytes. */
const BYTES_A_CHARACTER = 3 / 4;

function shortest({ pack }: MomentFormat, moments: Moment[]): Uint8Array {
  const packed = moments.map((moment) => pack(moment));
  return packed.reduce((best, each) =>
    each.length < best.length ? each : best,
  );
}

/**
 * The present, with its state if that fits a QR code; else without, if that does; else likewise for
 * a link. `addressLength` is how many characters come before it in the link.
 */
export function packForLink(
  format: MomentFormat,
  traveller: Traveller,
  addressLength: number,
): Uint8Array {
  const moments = [traveller.present(), traveller.brief()];
  const stateless = moments.map((moment) => ({ ...moment, state: undefined }));
  const withState = shortest(format, moments);
  const withoutState = shortest(format, stateless);
  for (const limit of [MAX_QR, MAX_LINK]) {
    const room = (limit - addressLength) * BYTES_A_CHARACTER;
    if (withState.length <= room) return withState;
    if (withoutState.length <= room) return withoutState;
  }
  return withState;
}

/** A packed moment, and the two ways in which it can leave. */
interface Shared {
  bytes: Uint8Array;
  /** What comes before it in a link. */
  address: string;
  fileName: string;
}

/** Shows the link and its QR code; or saves a file, if no link can hold it. */
export function share(
  panel: HTMLElement,
  { bytes, address, fileName }: Shared,
): void {
  const link = address + toBase64Url(bytes);
  // A bundled copy has no pages to link to.
  const fits = link.length <= MAX_LINK && !globalThis.afterglowFiles;
  one<HTMLInputElement>(panel, ".link input").value = link;
  one(panel, ".shared").hidden = !fits;
  const hasCode = drawQr(one(panel, ".qr"), link);

  const outcome = one(panel, ".outcome");
  if (fits) {
    const length = `${withCommas(link.length)} characters`;
    const remark = hasCode ? "" : ", too many for a QR code";
    setText(outcome, `All of it is in the link: ${length}${remark}.`);
  } else {
    setText(
      outcome,
      "That cannot go in a link, so it has been saved as a file. Drop it on this exhibit to open it.",
    );
    download(fileName, bytes);
  }
}

/** Takes the link away as soon as the machine is no longer as it was when the link was made. */
export function withdrawWhenStale(machine: Machine, panel: HTMLElement): void {
  const { host } = machine;
  const state = (): string => `${host.timeline().now} ${host.given()}`;
  whenStale(machine, state, () => {
    one(panel, ".shared").hidden = true;
    one<HTMLInputElement>(panel, ".link input").value = "";
    setText(one(panel, ".outcome"), "");
  });
}
