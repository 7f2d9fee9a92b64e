/** Values in an address, written as the service reads them. */

/**
 * Commas, slashes and equals signs are left as they are, so that squares and moves can still be read.
 * @param {string} path
 * @param {Record<string, unknown>} values A list is joined with commas.
 */
export function withQuery(path, values) {
  const query = new URLSearchParams(Object.entries(values).map(([name, value]) => [name, `${value}`]));
  const readable = `${query}`.replace(/%2C|%2F|%3D/g, decodeURIComponent);
  return readable ? `${path}?${readable}` : path;
}
