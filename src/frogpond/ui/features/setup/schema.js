/** Reading an option's JSON schema. */

import { isMap } from "../../storage/shapes.js";

/**
 * @typedef {object} Schema
 * @property {string} [type]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {string[]} [enum]
 * @property {Schema} [items]
 * @property {Schema[]} [anyOf]
 * @property {Record<string, Schema & {default: number}>} [properties]
 */

/** @param {Schema} schema */
export function numberLimits(schema) {
  const forms = schema.anyOf ?? [schema];
  const number = forms.find(({ type }) => type === "integer");
  const optional = forms.some(({ type }) => type === "null");
  return number && { min: number.minimum, max: number.maximum, optional };
}

/** @param {Schema} schema The things that it counts, if that is what it does. */
export const countsIn = (schema) => schema.anyOf?.[0].properties;

/**
 * Whether a value has the right form. Only the service knows whether the rules allow it.
 * @param {Schema} schema
 * @param {any} value
 * @returns {boolean}
 */
export function fitsSchema(schema, value) {
  const { type, minimum = -Infinity, maximum = Infinity, items, anyOf, properties } = schema;
  if (anyOf) return anyOf.some((form) => fitsSchema(form, value));
  if (type === "integer") return Number.isInteger(value) && minimum <= value && value <= maximum;
  if (type === "array")
    return Array.isArray(value) && value.every((item) => !items || fitsSchema(items, item));
  if (properties)
    return (
      isMap(value) &&
      Object.entries(value).every(([name, each]) => name in properties && fitsSchema(properties[name], each))
    );
  if (type === "null") return value === null;
  return typeof value === type && (schema.enum?.includes(value) ?? true);
}
