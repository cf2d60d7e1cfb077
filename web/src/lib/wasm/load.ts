import { fromBase64 } from "#lib/storage/base64";

type Init<Exports> = (options: { module_or_path: string | BufferSource }) => Promise<Exports>;

/** Returns a function that loads a WebAssembly module once, however often it is called. */
export function moduleLoader<Exports>(init: Init<Exports>, url: string): () => Promise<Exports> {
  let loading: Promise<Exports> | undefined;
  return () => {
    loading ??= init({ module_or_path: url.startsWith("data:") ? inlined(url) : url });
    return loading;
  };
}

/** Decoded by hand, so that a game saved as one file makes no request of any kind. */
function inlined(url: string): Uint8Array<ArrayBuffer> {
  return fromBase64(url.slice(url.indexOf(",") + 1));
}
