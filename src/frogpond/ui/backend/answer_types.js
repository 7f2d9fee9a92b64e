/** The API's answers. `python -m scripts.answer_types` writes this file from /openapi.json. */

/**
 * @typedef {object} Account
 * @property {number} start
 * @property {number} luck
 * @property {number} choice What its own slips cost, and the others' gave it.
 * @property {number} end
 */

/**
 * @typedef {object} Answer
 * @property {boolean} right
 * @property {string | null} reply Null if the action was wrong, or has solved the puzzle.
 * @property {string | null} hint An action that is right after the reply.
 * @property {Array<Moment>} moments After the action, and after the reply if there is one.
 * @property {Array<string>} refutation After a wrong action, those that show what is wrong with it.
 */

/**
 * @typedef {object} BoardShown
 * @property {string} table
 * @property {Array<number>} players By seat.
 * @property {Array<string>} stand_ins By seat: the bot that plays for its player, or nothing.
 * @property {Array<SeatAtBoard>} seats Who sits there, as at the table.
 * @property {boolean} waits Whether it is a second game that is still to begin. Its table is made when it does.
 * @property {ResultShown | null} result
 */

/**
 * @typedef {object} ChallengeAnswer
 * @property {Array<Moment>} moments What to show, in turn. The last has an outcome once it is solved.
 * @property {boolean} stands False if the last action lost a piece, and was taken back.
 */

/**
 * @typedef {object} ChallengeHint
 * @property {string | null} action The next on a shortest way. Null if it is better to begin again.
 */

/**
 * @typedef {object} Chances
 * @property {number} pigs
 * @property {number} frogs
 */

/**
 * @typedef {object} ClaimShown
 * @property {number} seat
 * @property {boolean} yours
 */

/**
 * @typedef {object} ClockShown
 * @property {Array<number>} remaining Seconds, by seat, as this was sent. A bot's change only as it acts.
 * @property {number | null} running The seat whose clock runs.
 */

/**
 * @typedef {object} Created
 * @property {string} id
 * @property {string} token
 */

/**
 * @typedef {object} DeclinedShown
 * @property {string} command
 * @property {number} by
 * @property {number} version
 */

/**
 * @typedef {object} Ending
 * @property {Array<number>} winners
 * @property {string} reason
 */

/**
 * @typedef {object} FailureShown
 * @property {"raised" | "ended" | "late" | "illegal" | "unsuited" | "not_offered"} cause
 * @property {string} problem The details, in English, to follow the bot's name. Spectators get none.
 */

/**
 * @typedef {object} Fault
 * @property {"mistake" | "blunder"} kind
 * @property {string} better
 * @property {string} code
 * @property {string} reason In the caller's language.
 * @property {string} position Before the action.
 * @property {Array<string>} line Shows the reason, from there. It starts with the action, or with `better`.
 */

/**
 * @typedef {object} Forecast
 * @property {Array<number>} scores Each seat's expected share of the game's point.
 * @property {number} margin
 */

/**
 * @typedef {object} GameInFile
 * @property {Array<string>} players By seat. A name that is not known is empty, and so may the list be.
 * @property {Array<string>} bots Beside `players`: the bot that each is, such as `level1`, or empty.
 * @property {string} date Like 2026-12-29, or empty.
 * @property {Record<string, any>} tags
 * @property {Array<number> | null} winners As the file claims: empty for a draw, and null for no result.
 * @property {string} text The game alone, as a file of its own.
 */

/**
 * @typedef {object} GameLine
 * @property {Record<string, any>} options
 * @property {Array<string>} actions
 */

/**
 * @typedef {object} GameVerdict
 * @property {Array<number | null>} accuracy Each side's, out of 100. Null if it made no move.
 * @property {"turned" | "slipped" | "uphill" | "let_go" | "level" | "cut_short" | "no_moves"} story
 * @property {number} at How many actions came before the moment that it is about.
 * @property {string} words In the caller's language.
 */

/**
 * @typedef {object} GatheringShown
 * @property {string} id
 * @property {string} name
 * @property {string} game
 * @property {number} rounds How many have started.
 * @property {boolean} finished
 * @property {boolean} organiser Whether the caller is one.
 * @property {number} version
 * @property {"swiss" | "round_robin" | "mixed"} format
 * @property {boolean} shares_wins Whether a game can have several winners.
 * @property {number} games_per_round
 * @property {Record<string, any>} options
 * @property {Record<string, any> | null} clock
 * @property {Array<PlayerShown>} players By number, with those who have left.
 * @property {RoundShown | null} round The latest.
 * @property {boolean} can_start_round Whether there is another to play once this one is over.
 * @property {boolean} is_lesson Whether each child's tries are sent to the organiser.
 * @property {boolean} hide_standings
 * @property {boolean} link_kept Whether an organiser has kept the private link.
 * @property {Array<"buchholz" | "sonneborn_berger" | "wins" | "beaten">} tie_breaks
 * @property {Array<StandingShown>} standings Empty while they are hidden from the caller.
 * @property {number | null} you The caller's number as a player.
 * @property {Array<number>} yours The same, and any others who share the device.
 * @property {Array<string>} your_ids The `player` id that each of those joined with.
 * @property {LessonReport | null} lesson Only an organiser is shown it.
 * @property {string | null} table Where the caller should be playing now.
 * @property {Array<number>} away The people who have given no sign lately. Only an organiser is told.
 * @property {Array<LikelyReturn>} likely_returns Only an organiser is asked.
 */

/**
 * @typedef {object} GatheringSummary
 * @property {string} id
 * @property {string} name
 * @property {string} game
 * @property {number} rounds How many have started.
 * @property {boolean} finished
 * @property {boolean} organiser Whether the caller is one.
 */

/**
 * @typedef {object} Hint
 * @property {string} action
 * @property {number} version
 */

/**
 * @typedef {object} History
 * @property {number} version That of the table. An undo at a later one may take some of `moments` back.
 * @property {number} actions The number of actions that stand.
 * @property {Moment} opening The game before its first action.
 * @property {Array<Moment>} moments Up to 200, beginning with the one after `start` actions.
 */

/**
 * @typedef {object} Invite
 * @property {string} url
 * @property {boolean} reachable False when only the server's own machine can open the link.
 */

/**
 * @typedef {object} Joined
 * @property {number} seat
 * @property {string} token
 */

/**
 * @typedef {object} JoinedGathering
 * @property {number} player
 * @property {string} token
 */

/**
 * @typedef {object} Judgement
 * @property {number} side
 * @property {Chances | null} before
 * @property {Chances | null} after
 * @property {Fault | null} fault
 */

/**
 * @typedef {object} LessonReport
 * @property {string | null} step
 * @property {number | null} length
 * @property {Array<string>} topics
 * @property {Array<string>} outcomes
 * @property {Array<Pupil>} pupils
 */

/**
 * @typedef {object} LikelyReturn
 * @property {number} newcomer
 * @property {Array<number>} players Those whom the newcomer may be.
 */

/**
 * @typedef {object} ListedSummary
 * @property {number | null} to_move
 * @property {Ending | null} outcome
 * @property {string} id
 * @property {string} game
 * @property {number} version
 * @property {number} actions The number of actions that stand.
 * @property {Array<SeatShown>} seats Once the game has ended, those who played it to its end.
 * @property {string | null} next The table of the rematch or follow-up game.
 * @property {number} updated When the table last changed, in seconds since 1970.
 * @property {Array<Progress>} progress By seat. It may be empty.
 */

/**
 * @typedef {object} LuckReview
 * @property {Array<TurnChances>} turns At the start, and after each turn.
 * @property {Array<Swing>} luckiest
 * @property {Array<Swing>} overlooked
 * @property {Array<Account>} accounts By seat.
 */

/**
 * @typedef {object} Moment
 * @property {number | null} to_move
 * @property {Ending | null} outcome
 * @property {Array<string>} legal_actions Empty unless it is the caller's turn.
 * @property {Record<string, any>} view
 * @property {Array<Record<string, any>>} events What the last action did.
 */

/**
 * @typedef {object} Move
 * @property {number | null} parent The index of the earlier move that it follows, or null at the start.
 * @property {string} action
 * @property {string} marks Such as `!?` or `$1`.
 * @property {string} comment
 */

/**
 * @typedef {object} MoveTree
 * @property {Record<string, any>} options The rules, and perhaps a `position`.
 * @property {Record<string, any>} tags
 * @property {string} comment On the position at the start.
 * @property {Array<Move>} moves Of those with one parent, the first goes on with its line.
 * @property {Record<string, any> | null} ending An outcome that no action brought about, such as a resignation.
 */

/**
 * @typedef {object} OfferShown
 * @property {string} command
 * @property {number} seat
 * @property {Array<number>} accepted
 */

/**
 * @typedef {object} Opened
 * @property {string} id
 * @property {string} token
 * @property {boolean} finished
 */

/**
 * @typedef {object} Opening
 * @property {string} action
 * @property {number} games How many of the engine's games went on with it.
 * @property {number} pigs How many of those Pigs won.
 * @property {number} frogs
 */

/**
 * @typedef {object} Opponent
 * @property {string} bot
 * @property {number} head_start The player's steps, or, below zero, the bot's.
 * @property {Record<string, any>} options Those of the preset that it is for.
 */

/**
 * @typedef {object} PastMoment
 * @property {number | null} to_move
 * @property {Ending | null} outcome
 * @property {Array<string>} legal_actions Empty unless it is the caller's turn.
 * @property {Record<string, any>} view
 * @property {Array<Record<string, any>>} events What the last action did.
 * @property {Record<string, any> | null} hidden What nobody could see then, such as the face-down cards.
 */

/**
 * @typedef {object} Place
 * @property {"person" | "bot" | "open"} kind
 * @property {string} name
 * @property {"" | "frog" | "pig" | "duck" | "rabbit" | "turtle" | "fox" | "cat" | "hedgehog"} animal
 * @property {"show" | "look" | "quick"} help
 * @property {string} bot
 * @property {string} stands_in_for The person whose result it is, if an organiser had a bot play for them.
 * @property {boolean} yours
 * @property {string} player The id that the seat was taken with. Only the device that holds it is told.
 * @property {string} lesson The step that a teacher has set, if any. Only that device is told.
 * @property {boolean} connected
 * @property {boolean} by_message Whether its player's actions come in links, as only on the static site.
 * @property {SeatShown | null} former The person who had it before it was left to nobody or a bot.
 * @property {Array<string>} commands What the caller may do about this seat.
 * @property {boolean} attended Whether anyone who could confirm a claim to it is connected.
 * @property {FailureShown | null} failure Why the host's own bot in this seat cannot play.
 */

/**
 * @typedef {object} PlayerShown
 * @property {"person" | "bot" | "open"} kind
 * @property {string} name
 * @property {"" | "frog" | "pig" | "duck" | "rabbit" | "turtle" | "fox" | "cat" | "hedgehog"} animal
 * @property {string} bot
 * @property {"in" | "waiting" | "out" | "merged"} status
 * @property {boolean} paired Whether they have been in any round.
 */

/**
 * @typedef {object} Problem
 * @property {string} detail The cause, in the caller's language.
 * @property {string} code
 * @property {Record<string, any>} params
 */

/**
 * @typedef {object} Progress
 * @property {number} done
 * @property {number} goal
 */

/**
 * @typedef {object} Pupil
 * @property {string | null} step
 * @property {number | null} length
 * @property {number} player
 * @property {Array<Array<number>>} tries For each topic, the number with each outcome.
 */

/**
 * @typedef {object} PuzzleChoice
 * @property {number} rating The player's.
 * @property {string} next A puzzle near that rating.
 * @property {string} daily
 * @property {Array<Theme>} themes
 * @property {Array<number>} numbers The number of each puzzle in `solved`, or 0 if it has none.
 */

/**
 * @typedef {object} ResultShown
 * @property {Array<number>} winners Seats.
 * @property {string} reason
 * @property {Array<number>} points By seat: what its player earned.
 */

/**
 * @typedef {object} RoundShown
 * @property {number} number
 * @property {Array<BoardShown>} boards One a game. A pair's second game follows its first.
 * @property {Array<number>} byes
 */

/**
 * @typedef {object} SeatAtBoard
 * @property {"person" | "bot" | "open"} kind
 * @property {string} name
 * @property {"" | "frog" | "pig" | "duck" | "rabbit" | "turtle" | "fox" | "cat" | "hedgehog"} animal
 * @property {string} bot
 * @property {string} stands_in_for The player whose result it is. A bot in a leaver's seat plays for nobody.
 */

/**
 * @typedef {object} SeatShown
 * @property {"person" | "bot" | "open"} kind
 * @property {string} name
 * @property {"" | "frog" | "pig" | "duck" | "rabbit" | "turtle" | "fox" | "cat" | "hedgehog"} animal
 * @property {"show" | "look" | "quick"} help
 * @property {string} bot
 * @property {string} stands_in_for The person whose result it is, if an organiser had a bot play for them.
 * @property {boolean} yours
 * @property {string} player The id that the seat was taken with. Only the device that holds it is told.
 * @property {string} lesson The step that a teacher has set, if any. Only that device is told.
 * @property {boolean} connected
 * @property {boolean} by_message Whether its player's actions come in links, as only on the static site.
 */

/**
 * @typedef {object} Snapshot
 * @property {number | null} to_move
 * @property {Ending | null} outcome
 * @property {string} id
 * @property {string} game
 * @property {number} version
 * @property {number} actions The number of actions that stand.
 * @property {Array<SeatShown>} seats Once the game has ended, those who played it to its end.
 * @property {string | null} next The table of the rematch or follow-up game.
 * @property {Array<string>} legal_actions Empty unless it is the caller's turn.
 * @property {Record<string, any>} view
 * @property {Array<Record<string, any>>} events What the last action did.
 * @property {ClockShown | null} clock
 * @property {number | null} free_time Seconds until the clock of the seat to move starts, in the opening.
 * @property {Array<string>} commands The commands that the caller may give.
 * @property {OfferShown | null} offer
 * @property {DeclinedShown | null} declined An offer that the caller wanted and another seat turned down.
 * @property {Array<Place>} places
 * @property {ClaimShown | null} claim A request for a seat back. Spectators are not shown it.
 * @property {Record<string, any> | null} score
 * @property {Record<string, any> | null} rated What a finished game against a bot says of the caller's strength.
 * @property {boolean} host
 * @property {boolean} hints
 * @property {boolean} bots_ready
 * @property {string | null} gathering The gathering that the table is part of. Only its players are told.
 * @property {boolean} in_gathering Whether there is one. Only its organiser can give a seat back.
 * @property {TimeControlShown | null} time_control
 */

/**
 * @typedef {object} StandingShown
 * @property {number} rank
 * @property {number} player
 * @property {number} points
 * @property {Array<number>} tie_breaks
 * @property {number} games
 */

/**
 * @typedef {object} Suggestion
 * @property {Array<string>} actions
 * @property {number | null} win_in
 * @property {Chances} chances
 */

/**
 * @typedef {object} Swing
 * @property {number} at The number of actions before it.
 * @property {number} seat
 * @property {number} change In that seat's expected share.
 * @property {string} card The card that was overlooked. Empty for a lucky turn.
 */

/**
 * @typedef {object} Theme
 * @property {string} name
 * @property {number} count
 * @property {number} solved
 */

/**
 * @typedef {object} TimeControlShown
 * @property {number} seconds
 * @property {number} increment
 */

/**
 * @typedef {object} Token
 * @property {string} token
 */

/**
 * @typedef {object} Trials
 * @property {Array<number>} points The games that the first seat lost, shared and won alone.
 * @property {Array<number>} turns How many games took each number of turns, from 0.
 */

/**
 * @typedef {object} TurnChances
 * @property {number} at The number of actions before it.
 * @property {Array<number>} scores
 */

/**
 * @typedef {object} Verdict
 * @property {Problem | null} refusal
 */

/**
 * @typedef {object} Written
 * @property {string} text
 */

export {};
