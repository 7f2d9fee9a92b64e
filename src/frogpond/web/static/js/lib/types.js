/**
 * The shapes that the server sends. docs/http.md and each game's page describe their fields.
 *
 * @typedef {{kind: "person" | "bot" | "open", name: string, animal: string, help: string, bot: string,
 *   yours: boolean, connected: boolean | null}} Seat `connected` is null away from a live table.
 * @typedef {{winners: number[], reason: string}} Outcome
 * @typedef {{command: string, seat: number, accepted: number[]}} Offer
 * @typedef {{game: number, points: number[], finished: boolean, winners: number[],
 *   true_pifrog: number | null}} Score
 * @typedef {{id: string, game: string, version: number, actions: number, to_move: number | null,
 *   outcome: Outcome | null, seats: Seat[], next: string | null}} Summary
 * @typedef {{detail: string, code: string}} Problem
 */

/**
 * @template [View=any]
 * @template [Event=any]
 * @typedef {Summary & {legal_actions: string[], view: View, events: Event[], commands: string[],
 *   offer: Offer | null, score: Score | null, host: boolean, hints: boolean, bots_ready: boolean}} Snapshot
 */

export {};
