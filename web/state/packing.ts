import { LabError } from "../../wasm/src/errors.js";

/** Bytes as text that survives in an address or a page: zlib's format, in base64url. */

const MOST_UNPACKED_BYTES = 20_000_000;
/** Fed in small pieces, a stream that unpacks to gigabytes is stopped near the limit. */
const PIECE_BYTES = 4096;

function toBase64Url(bytes: Uint8Array): string {
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return text.replaceAll("+", "-").replaceAll("/", "_").replace(/=+$/, "");
}

function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  const bytes = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
}

export async function pack(content: BlobPart): Promise<string> {
  const packed = new Blob([content]).stream().pipeThrough(new CompressionStream("deflate"));
  return toBase64Url(new Uint8Array(await new Response(packed).arrayBuffer()));
}

/** zlib's checksum is at the end, so text that was cut or altered is refused. */
export async function unpack(text: string): Promise<Blob> {
  const packed = fromBase64Url(text);
  let [fed, size] = [0, 0];
  const pieces = new ReadableStream<BufferSource>({
    pull(source) {
      if (fed < packed.length) source.enqueue(packed.subarray(fed, (fed += PIECE_BYTES)));
      else source.close();
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts: BlobPart[] = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    size += part.value.length;
    if (size <= MOST_UNPACKED_BYTES) continue;
    await reader.cancel();
    throw LabError.at("", `It unpacks to more than ${String(MOST_UNPACKED_BYTES / 1e6)} MB.`);
  }
  return new Blob(parts);
}
