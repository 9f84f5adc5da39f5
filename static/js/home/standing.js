// Where a learner stands in the course. Stored progress may name lessons and stages that the course does not have.

/** @typedef {{id: string, side: boolean, stages: string[]}} Outline a lesson, with the ids of its stages */
/** @typedef {Map<string, string[]>} Progress the completed stages by lesson, in the order in which those were begun */

/**
 * @param {Outline} lesson
 * @param {Progress} progress
 */
export function stagesLeft({ id, stages }, progress) {
  return stages.filter((stage) => !progress.get(id)?.includes(stage));
}

/**
 * How much of some progress belongs to the course.
 * @param {Outline[]} course
 * @param {Progress} progress
 */
export function tally(course, progress) {
  const done = course.map((lesson) => lesson.stages.length - stagesLeft(lesson, progress).length).filter(Boolean);
  const stages = done.reduce((sum, count) => sum + count, 0);
  const all = [...progress.values()].reduce((sum, completed) => sum + new Set(completed).size, 0);
  return { lessons: done.length, stages, elsewhere: all - stages };
}

/**
 * The lesson last begun, or else the main path from there, or else whatever is left.
 * @template {Outline} L
 * @param {L[]} course
 * @param {Progress} progress
 * @returns {L | undefined} nothing if all is done
 */
export function lessonToContinue(course, progress) {
  const begun = course.filter((lesson) => stagesLeft(lesson, progress).length < lesson.stages.length);
  const order = [...progress.keys()];
  const last = begun.sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id)).at(-1);
  const at = last ? course.indexOf(last) : 0;
  const path = [...course.slice(at), ...course].filter(({ side }) => !side);
  return [...(last ? [last] : []), ...path, ...course].find((lesson) => stagesLeft(lesson, progress).length > 0);
}
