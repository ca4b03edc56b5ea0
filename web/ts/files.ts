// Files on their way in and out of the page.

/** The largest file of any kind that an exhibit opens. */
const MAX_BYTES = 16 << 20;

export type Loadable = Blob | ArrayBuffer | ArrayBufferView;

function tooBig(): Error {
  return new RangeError(
    "this file is over 16 MiB, too big for a tape, a game or a recording: choose another",
  );
}

export async function fetchOk(url: URL, options?: RequestInit): Promise<Response> {
  const response = await fetch(url, options).catch((): never => {
    throw new Error(
      `could not fetch ${url}. Check the connection; another site must also send Access-Control-Allow-Origin, and this page's policy must allow it in connect-src`,
    );
  });
  if (!response.ok) {
    throw new Error(`could not fetch ${url}: the server says ${response.status}. Check the name`);
  }
  return response;
}

export async function bytesOf(file: Loadable): Promise<Uint8Array> {
  const blob = new Blob([file as BlobPart]);
  if (blob.size > MAX_BYTES) throw tooBig();
  return new Uint8Array(await blob.arrayBuffer());
}

/** Gives up on a download as soon as it is over the limit. */
export async function readBody(response: Response): Promise<Blob> {
  const reader = response.body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    chunks.push(read.value);
    size += read.value.length;
    if (size > MAX_BYTES) {
      await reader?.cancel();
      throw tooBig();
    }
  }
  return new Blob(chunks);
}

export function download(name: string, bytes: Uint8Array | Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes as BlobPart]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

/** Takes what is dropped on `zone`, and marks it while something hovers. */
export function acceptDrops(zone: HTMLElement, open: (dropped: DataTransfer) => void): void {
  zone.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    zone.toggleAttribute("data-dropping", true);
  });
  zone.addEventListener("dragleave", () => zone.removeAttribute("data-dropping"));
  zone.addEventListener("drop", (event) => {
    event.preventDefault();
    zone.removeAttribute("data-dropping");
    if (event.dataTransfer?.files.length) open(event.dataTransfer);
  });
}
