/** What the app asks of a screen's module and of a game's. */

/** @import {Line, PastMoment, Snapshot} from "../backend/types.js" */
/** @import {ChallengeTools} from "../challenges/types.js" */
/** @import {Child} from "../lib/dom.js" */
/** @import {Suggestion} from "../progress/rating.js" */
/** @import {Stepper} from "../replay/stepper.js" */
/** @import {Option} from "../setup/house_rules.js" */
/** @import {Form, Plan, PlannedSeat} from "../setup/plan.js" */
/** @import {Sitting} from "../table/sitters.js" */
/** @import {Scene, Source, Stage} from "../table/stage.js" */

/**
 * What `open` in `screens/NAME.js` is given.
 * @template Data
 * @typedef {object} Screen
 * @property {Data} data What its page came with.
 * @property {string} address
 * @property {Game} game On a page that is about one game.
 * @property {AbortSignal} signal Aborted when the screen is left.
 */

/**
 * `game` in `NAME/game.js`: all that shared scripts need to know of a game. Its icon is the symbol `emblem`
 * in `art/NAME.svg`, so that the home page loads no game's scripts.
 * @typedef {object} Game
 * @property {string} name
 * @property {new (stage: Stage) => Scene} Scene
 * @property {GameSetup} setup
 * @property {(snapshot: Snapshot) => Record<string, string>} endings Words for its own reasons that a game ends.
 * @property {(values: Record<string, any>, options: Option[], changed: string[]) => void} [rewriteRules]
 *   Make the rules page agree with the options in force.
 * @property {(snapshot: Snapshot) => Child} [matchScore] Shown at the end of a game.
 * @property {(sitting: Sitting) => void} [onResult] A live game has ended. Called once for each player here.
 * @property {boolean} hasSecrets If so, there is no record until the game ends.
 * @property {(snapshot: Snapshot) => Child[]} menuLinks More buttons for a table's menu.
 * @property {(snapshot: Snapshot, change: (key: string, value: unknown) => void) => Child[]} menuSettings
 *   Controls under those buttons. `change` stores a setting, and draws the table again.
 * @property {(id: string) => HTMLElement} replayLink From the end of a game.
 * @property {() => Promise<new (replay: Replay) => ReplayTools>} loadReplayTools
 * @property {() => Promise<ChallengeTools>} [loadChallengeTools] For a game that has challenges.
 */

/**
 * @typedef {object} GameSetup
 * @property {number} mostSeats
 * @property {(others: PlannedSeat[], given: Partial<PlannedSeat>) => object} seatFields The game's own fields
 *   of a seat that joins these. Those that are given stand, if they are sound.
 * @property {(plan: Plan, change: () => void) => void} [keepHeadStart] Through a change of the seats, or of
 *   who is youngest.
 * @property {(plan: Plan, seat: PlannedSeat, player: string) => void} [ownHeadStart] Give a seat the one that
 *   its player last had.
 * @property {(plan: Plan) => void} [noteHeadStarts] Keep each player's for their next game.
 * @property {(plan: Plan) => [mine: object, opponents: object]} [quickSeats] Those fields, for a quick start.
 * @property {(plan: Plan, options: Record<string, any>) => Suggestion | null} [evenGame] For a quick start by
 *   the present player. `options` are those of the house rules and the variant.
 * @property {(plan: Plan) => string[]} differences Words for its own choices that are not the usual ones.
 * @property {(plan: Plan) => void} makeUsual Put those back.
 * @property {(plan: Plan) => object} options Those that follow from a plan's seats.
 * @property {(form: Form) => HTMLElement} lengthChoice
 * @property {(form: Form) => number} expectedSeconds
 * @property {(form: Form) => {label: string, on: boolean, toggle: () => void}} [fairness]
 * @property {(number: number) => {title: string, picture?: Element}} seatHeading Shown only with a picture.
 * @property {(form: Form, seat: PlannedSeat) => Child[]} seatControls
 * @property {(form: Form) => Child} seatsButton It adds a seat, or rearranges them.
 * @property {string[]} [openingRules] House rules that matter only before the first move. They are listed last.
 * @property {Record<string, (value: string) => Child>} [choicePictures] By the option's name.
 * @property {VariantTools} [variants] For a game that has presets.
 */

/**
 * `values` are a variant's options. Any that it lacks is as `options` declare it.
 * @typedef {object} VariantTools
 * @property {Record<string, {name: string, origin?: string}>} presets Words, by id.
 * @property {string[]} edited The options that `picture` and `numbers` show, and that the editor has controls for.
 * @property {(preset: string, findings: any) => Child} balance
 * @property {string} balanceNote How that was measured.
 * @property {(values: Record<string, any>, options: Option[]) => HTMLElement} picture
 * @property {(values: Record<string, any>, options: Option[]) => HTMLElement} numbers
 * @property {() => Promise<VariantEditor>} loadEditor
 *
 * @typedef {object} VariantEditor
 * @property {(values: Record<string, any>, options: Option[]) => Record<string, any>} complete
 *   With every edited option written out.
 * @property {(values: Record<string, any>, options: Option[], set: (name: string, value: unknown) => void) =>
 *   HTMLElement[]} controls
 * @property {(values: Record<string, any>, inBackground: boolean) => Promise<string | null>} whyNot The rules'
 *   reason, if any.
 */

/**
 * @typedef {object} Replay
 * @property {Stage} stage
 * @property {Stepper} stepper
 * @property {{table: Snapshot, line: Line, bots: string[]}} data
 * @property {() => void} redraw
 * @property {() => string} address That of the place on show.
 * @property {() => void} keepReview Make the address ask for the review, so that Back and a reload show it.
 */

/**
 * What a game adds to its replay. It puts the stepper and its own controls on the stage.
 * @typedef {object} ReplayTools
 * @property {number} beatsBetweenSteps While the replay plays by itself.
 * @property {(moment: PastMoment) => unknown} [view] What to draw in place of the moment's own view.
 * @property {() => void} [onStep] The player has gone to another place in the game.
 * @property {() => Child[]} [menuLinks]
 * @property {(stay: boolean) => unknown} [review] Called at once when the address asks for a review.
 *   `stay` is whether it also names a place.
 * @property {Source["play"]} [play]
 * @property {Source["why"]} [why]
 * @property {Source["prompt"]} [prompt]
 */

export {};
