// A guest's phone at a meetup. It needs nothing that plain HTTP lacks.

import { inMuseum } from "../../common/address.ts";
import { one, setText } from "../../common/dom.ts";
import { sentence } from "../../common/words.ts";
import { keepKeepsake, readKeepsakes } from "../../store/keepsakes.ts";
import { keepPass, readPass } from "../../store/pass.ts";
import {
  LONGEST_NAME,
  type Parcel,
  type ToPhone,
} from "../shared/meetup/protocol.ts";
import { addKeepsake } from "./keepsakes.ts";
import { Line } from "./line.ts";
import { Follower } from "./showing.ts";

const NO_RELAY =
  "This copy of the museum has no meetup. Scan the code on the wall, on the host's Wi-Fi.";
/** What a guest can take home waits so long at most for the wall's controls. */
const CONTROLS_MS = 3000;

const form = one<HTMLFormElement>(document, "form");
const nameField = one<HTMLInputElement>(form, "[name=name]");
const codeField = one<HTMLInputElement>(form, "[name=code]");
const connection = one(document, ".connection");
const keepsakes = one(document, ".keepsakes");
const pass = readPass();
let line: Line | undefined;
let home: string | undefined;
const follower = new Follower(
  one(document, ".showing"),
  (message) => line?.send(message),
  showKeepsakes,
);

/** They lie under the controls, which would push them from under a finger as they came. */
function showKeepsakes(): void {
  keepsakes.classList.remove("waiting");
}

function receive({ id, title, exhibit, moment }: Parcel): void {
  const given = { title, exhibit, moment, home, at: Date.now() };
  addKeepsake(keepsakes, given);
  if (keepKeepsake(given)) line?.send({ kind: "kept", id });
}

function hear(message: ToPhone): void {
  if (message.kind === "showing") follower.show(message);
  else if (message.kind === "keepsake") receive(message);
  else if (message.kind === "welcome") {
    home = message.home;
    keepPass(pass);
    setText(one(document, "h1"), message.event);
    setText(one(document, ".name"), message.name);
    setText(connection, "");
  }
}

function askToJoin(refusal = ""): void {
  follower.clear();
  setText(connection, "");
  setText(one(form, ".refusal"), refusal && sentence(refusal));
  form.hidden = false;
  showKeepsakes();
}

function join(): void {
  pass.name = nameField.value;
  pass.code = codeField.value.replace(/\s/g, "").toUpperCase();
  form.hidden = true;
  setText(connection, "Joining…");
  line = new Line(pass, {
    heard: hear,
    dropped: (why) => setText(connection, `${sentence(why)} Trying again…`),
    refused: askToJoin,
  });
}

async function arrive(): Promise<void> {
  const scanned = location.hash.slice(1).toUpperCase();
  nameField.maxLength = LONGEST_NAME;
  nameField.value = pass.name;
  codeField.value = scanned || pass.code;
  // With no answer at all, the server is only being restarted.
  const relay = await fetch(inMuseum("relay")).catch(() => undefined);
  if (relay && !relay.ok) {
    setText(connection, NO_RELAY);
    showKeepsakes();
  } else if (pass.name && codeField.value === pass.code) join();
  else askToJoin();
}

form.addEventListener("submit", (submission) => {
  submission.preventDefault();
  join();
});
// Scanning the wall again opens this page with another fragment.
addEventListener("hashchange", () => location.reload());
for (const given of readKeepsakes()) addKeepsake(keepsakes, given);
setTimeout(showKeepsakes, CONTROLS_MS);
void arrive();
