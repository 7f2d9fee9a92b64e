/** Watching over the worker's downloads. Pyodide fetches its own files, and reports neither progress nor failure. */

/**
 * Until the returned promise is rejected by a failed download, or `signal` is aborted.
 * @param {((bytes: number) => void) | null} onProgress Told the total so far.
 * @param {AbortSignal} signal
 * @returns {Promise<never>}
 */
export function watchDownloads(onProgress, signal) {
  const plain = fetch;
  let loaded = 0;
  const counter = {
    /** @param {Uint8Array} chunk */
    write(chunk) {
      loaded += chunk.length;
      onProgress?.(loaded);
    },
  };
  signal.addEventListener("abort", () => {
    self.fetch = plain;
  });
  return new Promise((_resolve, fail) => {
    self.fetch = async (...request) => {
      try {
        const response = await plain(...request);
        if (!response.ok) throw new Error(`${request[0]}: ${response.status}`);
        if (onProgress) response.clone().body?.pipeTo(new WritableStream(counter)).catch(fail);
        return `${request[0]}`.endsWith(".wasm") ? asWebAssembly(response) : response;
      } catch (error) {
        fail(error);
        throw error;
      }
    };
  });
}

/**
 * Browsers compile only what has this type, which some hosts do not know. An answer that has it is left
 * as it is, so that the browser can keep the compiled code.
 * @param {Response} response
 */
function asWebAssembly(response) {
  const headers = { "Content-Type": "application/wasm" };
  return response.headers.get("Content-Type") === headers["Content-Type"]
    ? response
    : new Response(response.body, { headers });
}
