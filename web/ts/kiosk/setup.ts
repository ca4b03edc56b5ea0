// The operator's form. Its fields are the address's query.

import { all, one } from "../extra.ts";
import { inMuseum } from "../panel.ts";
import { addressOf, fetchTape, type Tape } from "../shelf-tapes.ts";
import { keepTape, readTape } from "../store/tapes.ts";
import { sentence } from "../view.ts";

export interface Settings {
  event: string;
  /** Each exhibit's title, by its name. */
  exhibits: Map<string, string>;
  idleSeconds: number;
  hasSound: boolean;
  home?: URL;
  /** A mirror of the shelf. */
  shelf: string;
}

const chosen = (form: HTMLFormElement): HTMLInputElement[] =>
  all(form, "[name=show]:checked");

/** Fills the form from the address. Gives the settings, unless some are wrong. */
export function readSettings(form: HTMLFormElement): Settings | undefined {
  const query = new URLSearchParams(location.search);
  const field = (name: string): HTMLInputElement =>
    one(form, `input[name=${name}]`);
  for (const name of ["event", "idle", "home"])
    field(name).value = query.get(name) ?? field(name).value;
  field("sound").checked = query.has("sound");
  const shown = query.getAll("show").join().split(",");
  for (const box of query.has("show")
    ? all<HTMLInputElement>(form, "[name=show]")
    : [])
    box.checked = shown.includes(box.value);
  const check = (): void =>
    field("show").setCustomValidity(
      chosen(form).length ? "" : "Choose at least one exhibit.",
    );
  form.addEventListener("input", check);
  check();
  if (!query.has("run") || !form.reportValidity()) return;
  return {
    event: field("event").value.trim().slice(0, 60) || "Afterglow",
    exhibits: new Map(
      chosen(form).map((box) => [
        box.value,
        box.parentElement?.textContent?.trim() ?? "",
      ]),
    ),
    idleSeconds: field("idle").valueAsNumber,
    shelf: query.get("shelf") ?? "",
    hasSound: field("sound").checked,
    home: field("home").value
      ? new URL(field("home").value.replace(/\/*$/, "/"))
      : undefined,
  };
}

async function keepMuseum(): Promise<void> {
  if (!isSecureContext)
    throw new Error(
      "only HTTPS or localhost can be kept offline: open the kiosk from one of those",
    );
  const { installing } = await navigator.serviceWorker.register(
    inMuseum("service-worker.js"),
  );
  while (installing?.state === "installing")
    await new Promise((resolve) =>
      installing.addEventListener("statechange", resolve, { once: true }),
    );
  if (installing?.state === "redundant")
    throw new Error(
      "the museum's files could not all be fetched and stored: check the connection and the disk",
    );
  await navigator.serviceWorker.ready;
  navigator.storage.persist?.();
}

async function stock(tape: Tape, mirror?: string): Promise<void> {
  if (await readTape(tape.sha256)) return;
  const lines = await fetchTape(addressOf(tape, mirror));
  const digest = new Uint8Array(
    await crypto.subtle.digest("SHA-256", lines as BufferSource),
  );
  const hash = Array.from(digest, (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
  if (hash !== tape.sha256)
    throw new Error(
      `${tape.path} is not the tape in the catalogue: try another mirror`,
    );
  await keepTape(hash, lines);
}

export function offerFetching(form: HTMLFormElement): void {
  one(form, "[name=fetch]").addEventListener("click", async () => {
    const status = one(form, "[role=status]");
    const tapes = chosen(form).flatMap((box): Tape[] =>
      JSON.parse(box.dataset.tapes ?? "[]").flat(),
    );
    const mirror =
      new URLSearchParams(location.search).get("shelf") ?? form.dataset.shelf;
    try {
      status.textContent = "Fetching…";
      await keepMuseum();
      await Promise.all(tapes.map((tape) => stock(tape, mirror)));
      status.textContent = `Ready to go offline: the whole museum, and ${tapes.length} shelf tapes.`;
    } catch (problem) {
      status.textContent = `Not ready. ${sentence(problem)}`;
    }
  });
}
