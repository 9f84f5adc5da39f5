// What crosses a room's websocket. web/internal/room/message.go explains each field.

/** @typedef {{kind: string, ensemble?: string, lesson?: string, variant?: string}} Plan */

/**
 * @typedef {object} Welcome
 * @property {string} code
 * @property {Plan} plan
 * @property {string} [round]
 * @property {string} [ticket]
 * @property {string} [name]
 * @property {number} [number]
 * @property {string} [chroot]
 */

/**
 * @typedef {object} Poll
 * @property {string} lesson
 * @property {string} stage
 * @property {string[]} options
 * @property {boolean} [closed]
 * @property {Record<string, number>} [tally]
 * @property {string} [vote]
 */

/**
 * Where the teacher is, with the action that led there.
 * @typedef {import("../saved/link.js").Place & {action?: string, speed?: number, observing?: boolean}} Shown
 */

/**
 * @typedef {object} Message
 * @property {string} type
 * @property {Welcome} [room]
 * @property {{code: string, plan: Plan, students: number}[]} [rooms]
 * @property {number} [students]
 * @property {boolean} [teacher]
 * @property {Shown} [place]
 * @property {Poll} [poll]
 * @property {string} [reason]
 * @property {string} [message]
 */

export {};
