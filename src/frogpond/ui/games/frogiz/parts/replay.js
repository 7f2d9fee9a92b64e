/** Frogiz's replay has a review. */

export { Review as part } from "../review/review.js";
