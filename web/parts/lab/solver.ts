// Starts a worker with a solver in it. If that fails, it finds which file was to blame.

import { type Remote, wrap } from "comlink";
import type { Lab, SymbolFile } from "#lab";
import { inMuseum } from "../../common/address.ts";
import {
  damaged,
  failure,
  isLoadFailure,
  type LoadFailure,
} from "../../common/failure.ts";
import {
  fetchBytes,
  fetchJson,
  fetchOk,
  PATIENCE_MS,
} from "../../common/fetching.ts";
import { once } from "../../common/once.ts";
import type { Machine } from "../../element/machine.ts";
import "../shared/lab/events.ts";
import type { Steps } from "./worker.ts";

/** The methods of `Lab` in web/lab, each giving a promise. */
export type Solver = Remote<Lab>;

/** A worker must come from the page's own origin, so another's script is imported by a stub. */
function startWorker(script: URL, stopped: AbortSignal): Worker {
  if (script.origin === origin) return new Worker(script, { type: "module" });
  const stub = `import(${JSON.stringify(script)}).catch(reportError)`;
  const address = URL.createObjectURL(
    new Blob([stub], { type: "text/javascript" }),
  );
  stopped.addEventListener("abort", () => URL.revokeObjectURL(address));
  return new Worker(address);
}

function forbidden(script: URL): LoadFailure {
  const source = script.origin === origin ? "'self'" : "blob:";
  const problem = failure(script, "it would not run");
  problem.cure = `This page's policy forbids the solver: add ${source} to its worker-src`;
  return problem;
}

/** Settles at the worker's first message. */
function listening(worker: Worker, script: URL): Promise<unknown> {
  const settled = new AbortController();
  const firstMessage = new Promise((resolve, reject) => {
    worker.onmessage = resolve;
    worker.onerror = (event): void => {
      event.preventDefault();
      reject(damaged(script));
    };
    // This comes before the error, which does not say why.
    const hearViolation = (violation: SecurityPolicyViolationEvent): void => {
      if (violation.effectiveDirective === "worker-src")
        reject(forbidden(script));
    };
    document.addEventListener("securitypolicyviolation", hearViolation, {
      signal: settled.signal,
    });
  });
  return firstMessage.finally(() => settled.abort());
}

/** Waits for the worker to run a file. That has just been downloaded, so it cannot take long. */
function running(file: URL, step: Promise<unknown>): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(failure(file, "it has stalled")),
      PATIENCE_MS,
    );
    const blame = (cause: unknown): void => {
      reject(
        isLoadFailure(cause) ? cause : failure(file, "it would not run", cause),
      );
    };
    step.then(resolve, blame).finally(() => clearTimeout(timer));
  });
}

/** The game as the machine has it, which saves fetching it again. */
export function gameIn({ host, exhibit }: Machine, game: string): Uint8Array {
  const index = exhibit.description.settings.tapes.indexOf(`${game}.zip`);
  const bytes = index >= 0 && host.medium(index);
  if (bytes) return bytes;
  throw new Error(
    `the lab's game is not in the machine: add “${game}.zip” to the manifest's tapes`,
  );
}

/** The worker lives until `stopped` is aborted. */
export async function startSolver(
  machine: Machine,
  game: string,
  stopped: AbortSignal,
): Promise<Solver> {
  const script = inMuseum("parts/lab-worker.js");
  const glue = inMuseum("machines/lab.js");
  const wasm = inMuseum("machines/lab.wasm");
  const survey = inMuseum(`tapes/${game}.survey`);
  const [wasmBytes, surveyBytes, symbols] = await Promise.all([
    fetchBytes(wasm),
    fetchBytes(survey),
    fetchJson<SymbolFile>(inMuseum(`tapes/${game}.symbols.json`)),
    // A worker tells neither how far its scripts have come nor why they have failed.
    fetchOk(script),
    fetchOk(glue),
  ]);
  stopped.throwIfAborted();
  const gameBytes = gameIn(machine, game);

  const worker = startWorker(script, stopped);
  stopped.addEventListener("abort", () => worker.terminate());
  try {
    await running(script, listening(worker, script));
    const steps = wrap<Steps>(worker);
    await running(glue, steps.importGlue(glue.href));
    await running(wasm, steps.startWasm(wasmBytes));
    return await steps
      .open(gameBytes, surveyBytes, symbols)
      .catch((cause: Error): never => {
        throw cause.message.includes("survey") ? damaged(survey) : cause;
      });
  } catch (problem) {
    worker.terminate();
    stopped.throwIfAborted();
    throw problem;
  }
}

/** Gives what starts the machine's solver, the first time that it is needed. The verdict tells of the wait. */
export function solverOnDemand(
  machine: Machine,
  game: string,
): () => Promise<Solver> {
  const { events, ended } = machine;
  return once(async () => {
    const before = events.latest("labVerdict");
    const waiting = { words: "Fetching the solver…" };
    events.emit("labVerdict", waiting);
    try {
      return await startSolver(machine, game, ended);
    } finally {
      if (before && events.latest("labVerdict") === waiting)
        events.emit("labVerdict", before);
    }
  });
}
