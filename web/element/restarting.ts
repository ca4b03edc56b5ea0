// Puts something else in the machine, with what the visitor had kept first. Parts and scripts do it alike.

import type { Machine } from "./machine.ts";

/** A script will put another scene in place of the visitor's, so theirs is kept first. */
export function keepScene({ events }: Machine): void {
  events.emit("leaving");
  events.emit("landmark");
}

/** Begins the exhibit again, by its manifest's `restart` or else on a fresh machine. It may be refused. */
export function restart({ host, exhibit }: Machine): void {
  const { restart: command, settings } = exhibit.description;
  if (command) host.obey(command);
  else host.powerOn(settings.model);
}
