// The JSON that the engine sends and takes. internal/show/frame and internal/engine/message.go explain each field.
// Empty lists and false flags are left out, hence the many optional fields.

/** @typedef {(key: string, args?: Record<string, string | number>) => string} Translate */

/** @typedef {"good" | "bad" | "warn" | "muted"} Tone */

/**
 * @typedef {object} Frame
 * @property {string} headline
 * @property {string} [detail]
 * @property {number} clock
 * @property {string} zxid
 * @property {Client[]} [clients]
 * @property {Znode[]} [nodes]
 * @property {Watch[]} [watches]
 * @property {Flight[]} [flights]
 * @property {Queue[]} [queues]
 * @property {Member[]} [members]
 * @property {Commit} [commit]
 * @property {Panel[]} [panels]
 * @property {Control[]} [controls]
 * @property {Check[]} [checks]
 * @property {Record<string, string>} [facts]
 * @property {boolean} [settled]
 */

/**
 * @typedef {object} Control
 * @property {string} kind
 * @property {string} action
 * @property {string} label
 * @property {string} title
 */

/**
 * @typedef {object} Client
 * @property {string} name
 * @property {number} color
 * @property {string} [process]
 * @property {string} activity
 * @property {string} connection
 * @property {Tone} [tone]
 * @property {boolean} [acted]
 * @property {boolean} [down]
 * @property {boolean} [foreign]
 * @property {boolean} [program]
 * @property {boolean} [console]
 * @property {string[]} [inside]
 * @property {string} [said]
 * @property {number} [member]
 * @property {number} timeout
 * @property {number} left
 * @property {Thread[]} [threads]
 * @property {Variable[]} [state]
 * @property {string[]} [pending]
 * @property {Flight[]} [transit]
 * @property {string} [prompt]
 * @property {Control[]} [controls]
 */

/**
 * @typedef {object} Thread
 * @property {string} kind
 * @property {string} status
 * @property {string} [next]
 * @property {string} [name]
 * @property {number} [number]
 * @property {string} [file]
 * @property {number} [line]
 * @property {boolean} [acted]
 * @property {boolean} [inside]
 * @property {string} [step]
 * @property {Variable[]} [variables]
 * @property {Call[]} [stack]
 */

/** @typedef {{method: string, class?: string, file?: string, line?: number, variables?: Variable[]}} Call */

/**
 * @typedef {object} Variable
 * @property {string} name
 * @property {string} value
 * @property {Variable[]} [parts]
 */

/**
 * @typedef {object} Znode
 * @property {string} path
 * @property {string} name
 * @property {number} depth
 * @property {string} kind
 * @property {string} [data]
 * @property {string} note
 * @property {string} [owner]
 * @property {string} [change]
 * @property {boolean} [absent]
 * @property {Variable[]} [stat]
 */

/**
 * @typedef {object} Watch
 * @property {string} id
 * @property {string} client
 * @property {string} path
 * @property {string} kind
 * @property {string} state
 */

/**
 * @typedef {object} Flight
 * @property {string} kind
 * @property {string} client
 * @property {string} [path]
 * @property {string} label
 * @property {boolean} [failed]
 * @property {boolean} [lost]
 */

/**
 * @typedef {object} Queue
 * @property {string} path
 * @property {Place[]} [places]
 */

/**
 * @typedef {object} Place
 * @property {string} path
 * @property {string} label
 * @property {string} [client]
 * @property {string} status
 * @property {string} note
 * @property {string} [watches]
 */

/**
 * @typedef {object} Member
 * @property {number} id
 * @property {string} role
 * @property {string} label
 * @property {number} epoch
 * @property {LogEntry[]} [log]
 * @property {boolean} [held]
 * @property {boolean} [isolated]
 * @property {Control[]} [controls]
 */

/**
 * @typedef {object} LogEntry
 * @property {string} label
 * @property {boolean} [applied]
 */

/**
 * @typedef {object} Commit
 * @property {string} label
 * @property {number} via
 * @property {number} leader
 * @property {number[]} acks
 */

/**
 * @typedef {object} Panel
 * @property {string} id
 * @property {string} title
 * @property {string[]} [columns]
 * @property {Row[]} [rows]
 */

/**
 * @typedef {object} Row
 * @property {string} label
 * @property {Cell[]} [cells]
 */

/**
 * @typedef {object} Cell
 * @property {string} text
 * @property {Tone} [tone]
 */

/**
 * @typedef {object} Check
 * @property {string} id
 * @property {string} title
 * @property {string} state
 * @property {string} [detail]
 */

/**
 * @typedef {object} Step
 * @property {string} [action]
 * @property {Mark[]} [marks]
 * @property {string[]} [inside]
 * @property {LogLine[]} [log]
 * @property {ShellText[]} [shell]
 * @property {Output[]} [output]
 */

/** @typedef {{client?: string, kind: string, text: string}} Output */

/**
 * @typedef {object} Mark
 * @property {string} [client]
 * @property {string} kind
 * @property {string} label
 * @property {boolean} [failed]
 */

/**
 * @typedef {object} LogLine
 * @property {string} [client]
 * @property {string} text
 * @property {string} [result]
 * @property {Tone} [tone]
 */

/**
 * @typedef {object} ShellText
 * @property {string} client
 * @property {string} kind
 * @property {string} text
 */

/**
 * @typedef {object} EngineRequest
 * @property {string} op
 * @property {Setup} [setup]
 * @property {string} [trace]
 * @property {number} [position]
 * @property {string} [action]
 * @property {string} [client]
 * @property {string} [line]
 * @property {string} [before]
 * @property {string} [after]
 * @property {Search} [search]
 * @property {Wish} [wish]
 * @property {string} [class]
 */

/**
 * @typedef {object} Setup
 * @property {string} lang
 * @property {string} recipe
 * @property {string} [checks]
 * @property {Record<string, number>} [params]
 * @property {Record<string, string>} [labels]
 * @property {string} [queue]
 * @property {string} [socket]
 * @property {boolean} [shared]
 * @property {Seat} [seat]
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {number} number
 * @property {string} run
 */

/**
 * @typedef {object} Search
 * @property {number} [faults]
 * @property {string[]} [kinds]
 * @property {number} [seed]
 * @property {number} [budget]
 */

/**
 * @typedef {object} Reply
 * @property {View} [view]
 * @property {Problem} [problem]
 * @property {string[]} [completions]
 * @property {Verdict} [verdict]
 * @property {Measure} [measure]
 * @property {Drivers} [drivers]
 * @property {Suggestion[]} [suggestions]
 * @property {JavaClass[]} [classes]
 * @property {string} [source]
 * @property {Offer} [offer]
 * @property {Proposal} [proposal]
 * @property {{name: string, content: string}} [archive] in base64
 */

/** @typedef {{file: string, line: number, text?: string}} SourceLine */
/** @typedef {{client: string, file?: string, line: number, note: string}} InvolvedLine */
/** @typedef {{lock?: string, leads?: SourceLine[], nodes?: string[], withNodes?: string, hasSections?: boolean}} Offer */
/** @typedef {{class?: string, acquire?: string, release?: string, threads?: number, leads?: SourceLine}} Wish */
/** @typedef {Wish & {choices: Record<string, string[]>, question?: string, recipe?: string, file?: string, nodes?: string[], resigns?: SourceLine[]}} Proposal */
/** @typedef {{all?: string[], chosen?: string}} Drivers */
/** @typedef {{name: string, detail?: string}} Suggestion */
/** @typedef {{name: string, members: Suggestion[]}} JavaClass */

/**
 * @typedef {object} View
 * @property {number} position
 * @property {number} length
 * @property {boolean} canStep
 * @property {Frame} frame
 * @property {number} stepsFrom
 * @property {Step[]} [steps]
 * @property {string} [trace]
 * @property {string} [label]
 */

/**
 * @typedef {object} Problem
 * @property {string} source
 * @property {string} message
 * @property {string} [file]
 * @property {number} [line]
 * @property {number} [column]
 * @property {Output[]} [output]
 */

/**
 * @typedef {object} Progress
 * @property {string} phase
 * @property {number} schedules
 * @property {number} states
 * @property {Verdict} [verdict] what has been found so far
 */

/**
 * @typedef {object} Finding
 * @property {string} [title]
 * @property {string} summary
 * @property {string} [check]
 * @property {string} [explanation]
 * @property {{client: string, knew: string, truth?: string}[]} [accounts]
 * @property {{id: string, title: string, text: string, lesson: string}[]} [patterns]
 * @property {InvolvedLine[]} [lines]
 * @property {string} [trace]
 */

/** @typedef {Finding & {result: string, caveat?: string, others?: Finding[], schedules: number, states: number}} Verdict */

/**
 * @typedef {object} Measure
 * @property {number} actions
 * @property {number} wakeups
 */

export {};
