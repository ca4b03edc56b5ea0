// Passes on what the Rust host says: to the parts, to the visitor and to an embedder.

import type { HostEvent } from "#host";
import { download } from "../common/files.ts";
import type { Machine } from "./machine.ts";

function reportEnding({ files, report }: Machine, matched: boolean): void {
  if (!matched) {
    report(
      "the recording has ended, but not as it was made: it is damaged, or from another version",
    );
  } else if (!files.isQuiet) {
    report("the recording has ended, exactly as it was made. Over to you");
  }
}

export function hearHost(machine: Machine, event: HostEvent): void {
  const { events, exhibit } = machine;
  switch (event.kind) {
    case "beforeFrame":
    case "frame":
    case "changed":
      events.emit(event.kind);
      break;
    case "obeyed":
      events.emit("obeyed", event.line);
      break;
    case "notice":
      machine.report(event.message);
      break;
    case "download":
      download(event.name, event.bytes);
      break;
    case "replayed":
      reportEnding(machine, event.matched);
      exhibit.announce("replayed", {
        matched: event.matched,
        checksum: event.checksum,
      });
      break;
    case "scored":
      events.emit("scored", event.score);
      exhibit.announce("scored", { score: event.score });
      break;
  }
}
