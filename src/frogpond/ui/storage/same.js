/** Comparing plain data. The order of keys means nothing: a page's data has them sorted, and an answer has not. */

/** @type {(key: string, value: any) => unknown} */
const inOrder = (_key, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
    : value;

/**
 * A text that is the same for the same data.
 * @param {unknown} data
 */
export const fingerprint = (data) => JSON.stringify(data, inOrder);

/** @type {(one: unknown, other: unknown) => boolean} */
export const isSame = (one, other) => fingerprint(one) === fingerprint(other);
