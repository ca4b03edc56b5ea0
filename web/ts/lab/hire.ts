// Starts a worker with a solver in it.

import { type Remote, wrap } from "comlink";
import {
  damaged,
  failure,
  isLoadFailure,
  type LoadFailure,
} from "../failure.ts";
import { fetchBytes, fetchJson, fetchOk, PATIENCE_MS } from "../files.ts";
import { inMuseum } from "../panel.ts";
import type { Solver } from "./types.ts";
import type { Steps } from "./worker.ts";

/** A worker must come from the page's own origin, so another's script is imported by a stub. */
function startWorker(script: URL, dismissed: AbortSignal): Worker {
  if (script.origin === origin) return new Worker(script, { type: "module" });
  const stub = `import(${JSON.stringify(script)}).catch(reportError)`;
  const address = URL.createObjectURL(
    new Blob([stub], { type: "text/javascript" }),
  );
  dismissed.addEventListener("abort", () => URL.revokeObjectURL(address));
  return new Worker(address);
}

function forbidden(script: URL): LoadFailure {
  const source = script.origin === origin ? "'self'" : "blob:";
  const cure = `This page's policy forbids the solver: add ${source} to its worker-src`;
  return Object.assign(failure(script, "it would not run"), { cure });
}

function listening(worker: Worker, script: URL): Promise<unknown> {
  const started = new AbortController();
  return new Promise((resolve, reject) => {
    worker.onmessage = resolve;
    // The error that follows does not say why.
    document.addEventListener(
      "securitypolicyviolation",
      ({ effectiveDirective }) =>
        effectiveDirective === "worker-src" && reject(forbidden(script)),
      { signal: started.signal },
    );
    worker.onerror = (event): void => {
      event.preventDefault();
      reject(damaged(script));
    };
  }).finally(() => started.abort());
}

/** Waits for the worker to run a script. It has just been downloaded, so that cannot take long. */
function running(url: URL, step: Promise<unknown>): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(failure(url, "it has stalled")),
      PATIENCE_MS,
    );
    const blame = (cause: unknown): void =>
      reject(
        isLoadFailure(cause) ? cause : failure(url, "it would not run", cause),
      );
    step.then(resolve, blame).finally(() => clearTimeout(timer));
  });
}

/** The worker lives until `dismissed` is aborted. */
export async function hire(
  game: string,
  dismissed: AbortSignal,
): Promise<Remote<Solver>> {
  const script = inMuseum("extras/lab-worker.js");
  const glue = inMuseum("machines/lab.js");
  const wasm = inMuseum("machines/lab.wasm");
  const zip = inMuseum(`tapes/${game}.zip`);
  const survey = inMuseum(`tapes/${game}.survey`);
  const [wasmBytes, zipBytes, surveyBytes, symbols] = await Promise.all([
    fetchBytes(wasm),
    fetchBytes(zip),
    fetchBytes(survey),
    fetchJson(inMuseum(`tapes/${game}.symbols.json`)),
    // A worker tells neither how far its scripts have come nor why they have failed.
    fetchOk(script),
    fetchOk(glue),
  ]);
  dismissed.throwIfAborted();

  const worker = startWorker(script, dismissed);
  dismissed.addEventListener("abort", () => worker.terminate());
  try {
    await running(script, listening(worker, script));
    const steps = wrap<Steps>(worker);
    await running(glue, steps.importGlue(glue.href));
    await running(wasm, steps.startWasm(wasmBytes));
    const solver = await steps
      .open(zipBytes, surveyBytes, symbols)
      .catch((cause: Error): never => {
        throw damaged(cause.message.includes("survey") ? survey : zip);
      });
    return solver as Remote<Solver>;
  } catch (problem) {
    worker.terminate();
    dismissed.throwIfAborted();
    throw problem;
  }
}
