// Downloads, with limits on their size and on how long they may stall.

import { damaged, failed, failure } from "./failure.ts";

/** The largest file of any kind that an exhibit opens. */
const MAX_BYTES = 16 * 1024 * 1024;
/** Enough of a file to tell whether it is a web page. */
const START_BYTES = 4096;
/** A download that brings nothing for so long has stalled. */
export const PATIENCE_MS = 20_000;

function tooBig(): Error {
  return new RangeError(
    "this file is over 16 MiB, too big for a tape, a game or a recording: choose another",
  );
}

/**
 * Resolves once the whole body has arrived. Gives up on one that stalls.
 * A caller that brings its own `control` can cancel it. `onProgress` hears how many bytes have come.
 */
export async function fetchOk(
  url: URL,
  options?: RequestInit,
  control = new AbortController(),
  onProgress?: (size: number) => void,
): Promise<Response> {
  let timer: number | undefined;
  const keepWaiting = (): void => {
    clearTimeout(timer);
    timer = setTimeout(
      () => control.abort(failure(url, "it has stalled")),
      PATIENCE_MS,
    );
  };
  const cache = failed.has(url.href) ? "reload" : "default";
  let response: Response | undefined;
  try {
    keepWaiting();
    response = await fetch(url, { cache, ...options, signal: control.signal });
    if (!response.ok) throw failure(url, `the server says ${response.status}`);
    const body = await readBody(response, (size) => {
      keepWaiting();
      onProgress?.(size);
    });
    // Such as a network's sign-in page, or a server's answer to every unknown address.
    const start = new TextDecoder().decode(body.subarray(0, START_BYTES));
    if (/^\s*<(!doctype|html)/i.test(start)) throw damaged(url);
    return new Response(body);
  } catch (problem) {
    control.signal.throwIfAborted();
    // A broken line is a TypeError, whatever broke it.
    if (!(problem instanceof TypeError)) throw problem;
    if (!navigator.onLine) throw failure(url, "you are offline");
    throw response ? damaged(url) : failure(url, "it cannot be reached");
  } finally {
    clearTimeout(timer);
  }
}

/** For a file that may be anyone's. Gives up as soon as it is over the limit. */
export async function fetchBytes(
  url: URL,
  options?: RequestInit,
): Promise<Uint8Array> {
  const control = new AbortController();
  const response = await fetchOk(url, options, control, (size) => {
    if (size > MAX_BYTES) control.abort(tooBig());
  });
  return bytesOf(await response.blob());
}

export async function fetchJson<T>(url: URL): Promise<T> {
  return (await fetchOk(url)).json().catch((): never => {
    throw damaged(url);
  });
}

/** Refuses a file that is over the limit. */
export async function bytesOf(
  file: Blob | ArrayBuffer | ArrayBufferView,
): Promise<Uint8Array> {
  const blob = new Blob([file as BlobPart]);
  if (blob.size > MAX_BYTES) throw tooBig();
  return new Uint8Array(await blob.arrayBuffer());
}

/** `progress` is called as each part arrives. No blob is made, since each use of one waits on another process. */
async function readBody(
  response: Response,
  progress: (size: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const reader = response.body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (
    let read = await reader?.read();
    read?.value;
    read = await reader?.read()
  ) {
    chunks.push(read.value);
    size += read.value.length;
    progress(size);
  }
  const body = new Uint8Array(size);
  for (const chunk of chunks.reverse()) {
    size -= chunk.length;
    body.set(chunk, size);
  }
  return body;
}
