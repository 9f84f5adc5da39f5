// The class at a glance: who shares a failure, and how many stand where.

/** @import {Pupil} from "./messages.js" */

import { groupBy } from "../group.js";

/**
 * @typedef {object} Group
 * @property {string} key
 * @property {string} status
 * @property {Pupil["failure"]} [failure] that they share, if they are failing
 * @property {Pupil[]} pupils
 */

/** Those who most need the teacher come first. */
const statuses = ["failing", "idle", "working", "done"];

/**
 * The commonest failure comes first.
 * @param {Pupil[]} pupils
 * @returns {Group[]}
 */
export function groupsOf(pupils) {
  const byFailure = groupBy(pupils, ({ status, failure }) => (status === "failing" ? `${status} ${failure?.kind} ${failure?.check ?? ""}` : status));
  return [...byFailure]
    .map(([key, members]) => {
      const { status = "", failure } = members[0] ?? {};
      return { key, status, failure: status === "failing" ? failure : undefined, pupils: members };
    })
    .sort((a, b) => statuses.indexOf(a.status) - statuses.indexOf(b.status) || b.pupils.length - a.pupils.length || a.key.localeCompare(b.key));
}

/** @param {Pupil[]} pupils */
export function countsOf(pupils) {
  const byStatus = statuses.map((status) => [status, pupils.filter((pupil) => pupil.status === status).length]);
  return { ...Object.fromEntries(byStatus), count: pupils.length, away: pupils.filter(({ away }) => away).length };
}
