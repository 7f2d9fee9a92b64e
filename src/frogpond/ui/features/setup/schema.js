/** Reading an option's JSON schema. */

/**
 * @typedef {object} Schema
 * @property {string} [type]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {string[]} [enum]
 * @property {Schema} [items]
 * @property {Schema[]} [anyOf]
 */

/** @param {Schema} schema */
export function numberLimits(schema) {
  const forms = schema.anyOf ?? [schema];
  const number = forms.find(({ type }) => type === "integer");
  const optional = forms.some(({ type }) => type === "null");
  return number && { min: number.minimum, max: number.maximum, optional };
}

/**
 * Whether a value has the right form. Only the service knows whether the rules allow it.
 * @param {Schema} schema
 * @param {any} value
 * @returns {boolean}
 */
export function fitsSchema(schema, value) {
  const { type, minimum = -Infinity, maximum = Infinity, items, anyOf } = schema;
  if (anyOf) return anyOf.some((form) => fitsSchema(form, value));
  if (type === "integer") return Number.isInteger(value) && minimum <= value && value <= maximum;
  if (type === "array")
    return Array.isArray(value) && value.every((item) => !items || fitsSchema(items, item));
  if (type === "null") return value === null;
  return typeof value === type && (schema.enum?.includes(value) ?? true);
}
