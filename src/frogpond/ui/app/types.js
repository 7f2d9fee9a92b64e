/** What the app asks of a screen's module and of a game's. */

/** @import {Line, PastMoment, Snapshot} from "../backend/types.js" */
/** @import {LabelOf} from "../features/move_list/move_rows.js" */
/** @import {PondPart} from "../features/pond/firsts.js" */
/** @import {Option} from "../features/setup/house_rules.js" */
/** @import {Form, Plan, PlannedSeat} from "../features/setup/plan.js" */
/** @import {Scene, Source, Stage} from "../features/stage/stage.js" */
/** @import {Stepper} from "../features/stage/stepper.js" */
/** @import {Child} from "../kit/view.js" */

/**
 * What a screen's `open` is given.
 * @template Data
 * @template [Part=never]
 * @typedef {object} Screen
 * @property {Data} data What its page came with.
 * @property {string} address
 * @property {Game} game On a page that is about one game.
 * @property {Part[]} parts `part` in `games/GAME/parts/FEATURE.js`: that game's, or on other pages every game's.
 * @property {AbortSignal} signal Aborted when the screen is left.
 */

/**
 * `game` in `games/NAME/game.js`: all that shared scripts need to know of a game. Its icon is the symbol `emblem`
 * in `art/NAME.svg`, so that the home page loads no game's scripts.
 * @typedef {object} Game
 * @property {string} name
 * @property {new (stage: Stage) => Scene} Scene
 * @property {GameSetup} setup
 * @property {(snapshot: Snapshot) => Record<string, string>} endings Words for its own reasons that a game ends.
 * @property {(values: Record<string, any>, options: Option[], changed: string[]) => void} [rewriteRules]
 *   Make the rules page agree with the options in force.
 * @property {(snapshot: Snapshot) => Child} [matchScore] Shown at the end of a game.
 * @property {PondPart} pond
 * @property {LabelOf} labelOf For the move list.
 * @property {boolean} [hasChallenges]
 * @property {() => Child} [studyLink] On its page, to what a player can learn beyond the rules.
 * @property {boolean} hasSecrets If so, there is no record until the game ends.
 * @property {(snapshot: Snapshot) => Child[]} menuLinks More buttons for a table's menu.
 * @property {(snapshot: Snapshot, change: (key: string, value: unknown) => void) => Child[]} menuSettings
 *   Controls under those buttons. `change` stores a setting, and draws the table again.
 * @property {(snapshot: Snapshot) => Child} [tableTool] One more button beside a table's prompt.
 * @property {(id: string) => Child} replayLink From the end of a game.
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
 * @property {boolean} [takesClock]
 * @property {boolean} [offersLength] Whether the choice of length also stands above the opponents.
 * @property {(plan: Plan) => string[]} differences Words for its own choices that are not the usual ones.
 * @property {(plan: Plan) => void} makeUsual Put those back.
 * @property {(plan: Plan) => object} options Those that follow from a plan's seats.
 * @property {(form: Pick<Form, "plan" | "save">) => Child} lengthChoice
 * @property {(form: Form) => number} expectedSeconds
 * @property {(form: Form) => {label: string, on: boolean, toggle: () => void}} [fairness]
 * @property {(number: number) => {title: string, picture?: Child}} seatHeading Shown only with a picture.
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
 * @property {(values: Record<string, any>, options: Option[]) => Child} picture
 * @property {(values: Record<string, any>, options: Option[]) => Child} numbers
 *
 * @typedef {object} VariantEditor A game's part of the variant editor.
 * @property {(values: Record<string, any>, options: Option[]) => Record<string, any>} complete
 *   With every edited option written out.
 * @property {() => (values: Record<string, any>, options: Option[], set: (name: string, value: unknown) => void) =>
 *   Child} form It gives a view.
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
 * @property {() => unknown} [review] Called at once when the address asks for a review.
 * @property {Source["play"]} [play]
 * @property {Source["why"]} [why]
 * @property {Source["prompt"]} [prompt]
 */

export {};
