/** @typedef {object} Gatherings */

export {};
