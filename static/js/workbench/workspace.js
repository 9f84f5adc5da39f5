/** @import {Stage} from "../page.js" */
/** @import {Place} from "../saved/link.js" */

import { page } from "../page.js";
import { Player } from "../run/player.js";
import { Run } from "../run/run.js";
import { paramsOf, recipeOf, setupOf, traceOf } from "../run/setup.js";
import { load, save } from "../saved/storage.js";
import { Signal } from "../signal.js";

const { lesson } = page;

/** The learner's choices, which together say what the run is. The sandbox is a lesson with no stages. */
export class Workspace {
  /** Says that a choice has changed. The run then opens anew. */
  changed = new Signal();
  run;
  player;

  /** @type {Stage | undefined} */
  stage = lesson.stages[0];
  variant = this.stage?.variant ?? lesson.defaultVariant;
  recipe = recipeOf(this.variant);
  params = paramsOf();
  backend = "page";

  #runName = "";
  #aside = { trace: "", position: 0 }; // the learner's run, while the stage shows other people's programs

  /** @param {import("../engine/engine.js").Engine} [engine] one that is already starting */
  constructor(engine) {
    this.run = new Run(engine);
    this.player = new Player(this.run, lesson.notes);
  }

  get edited() {
    return this.recipe !== recipeOf(this.variant);
  }

  /** The stage shows the learner's own programs, and neither the recipe nor its trace. */
  get observing() {
    return this.backend === "wire";
  }

  /** The name of the lesson's trace, as long as the run follows it with the lesson's own recipe. */
  get runName() {
    return this.run.scriptLength >= 0 && !this.edited ? this.#runName : "";
  }

  /** Each stage keeps its own edits, so that a fix does not spoil the run that shows the bug. */
  get savedEdit() {
    const recipe = load("localStorage", this.#editKey)?.recipe;
    return typeof recipe === "string" ? recipe : undefined;
  }

  get #editKey() {
    return `edit.${lesson.id}/${this.stage?.id ?? ""}/${this.variant}`;
  }

  /** @returns {Place} */
  get place() {
    const { trace, position } = this.observing ? this.#aside : this.run;
    return {
      lesson: lesson.id,
      stage: this.stage?.id,
      variant: this.variant,
      recipe: this.edited ? this.recipe : undefined,
      params: this.params,
      run: this.runName || undefined,
      trace,
      position,
    };
  }

  /** @param {Place} place */
  goTo({ stage, variant, recipe, params, run = "", trace, position }) {
    this.stage = lesson.stages.find(({ id }) => id === stage) ?? lesson.stages[0];
    this.variant = lesson.variants.some(({ name }) => name === variant) ? variant : lesson.defaultVariant;
    this.recipe = recipe ?? recipeOf(this.variant);
    this.params = paramsOf(params);
    return this.#open(trace, position, run);
  }

  /** @param {Stage | undefined} stage */
  openStage(stage) {
    this.stage = stage;
    this.variant = stage?.variant ?? lesson.defaultVariant;
    this.recipe = this.savedEdit ?? recipeOf(this.variant);
    this.params = paramsOf();
    return this.#open(traceOf(stage?.trace ?? "")?.text ?? "", stage?.at ?? 0, stage?.trace);
  }

  /** @param {string} variant */
  openVariant(variant) {
    if (variant === this.stage?.variant) return this.openStage(this.stage);
    this.variant = variant;
    this.recipe = this.savedEdit ?? recipeOf(variant);
    this.params = paramsOf();
    return this.#open(traceOf(variant)?.text ?? "", 0, variant);
  }

  /**
   * Opens one of the lesson's traces with the recipe that it was written for.
   * @param {string} name
   */
  openRun(name, position = 0) {
    const trace = traceOf(name);
    this.variant = trace?.variant ?? this.variant;
    this.recipe = recipeOf(this.variant);
    this.params = paramsOf();
    return this.#open(trace?.text ?? "", position, name);
  }

  /**
   * @param {string} trace
   * @param {number} position
   */
  loadTrace(trace, position) {
    return this.#open(trace, position, "");
  }

  /** Keeps only the actions that have been carried out. */
  dropFuture() {
    const { steps, position } = this.run;
    const actions = steps.slice(1, position + 1).map(({ action }) => action);
    return this.loadTrace(actions.join("\n"), position);
  }

  /**
   * Saves a recipe at once. The run goes on with the old one until `rerun`.
   * @param {string} recipe
   * @returns {boolean} whether the browser stored it
   */
  edit(recipe) {
    this.recipe = recipe;
    return save("localStorage", this.#editKey, this.edited ? { recipe } : undefined);
  }

  /** Plays the present trace with the present choices. */
  rerun() {
    const { trace, position } = this.place;
    return this.#open(trace, position, this.run.scriptLength >= 0 ? this.#runName : "");
  }

  /**
   * A trace names its clients, so it does not outlive a change of params.
   * @param {string} name
   * @param {number} value
   */
  setParam(name, value) {
    this.params = paramsOf({ ...this.params, [name]: value });
    return this.loadTrace("", 0);
  }

  /** @param {string} backend */
  useBackend(backend) {
    const { trace, position, run } = this.place;
    this.backend = backend;
    return this.#open(trace, position, run);
  }

  /**
   * @param {string} trace
   * @param {number} position
   */
  #open(trace, position, runName = "") {
    this.player.pause();
    this.#runName = runName;
    this.#aside = { trace, position };
    const socket = socketOf(this.backend);
    const opened = this.observing
      ? this.run.open({ lang: page.lang, recipe: "", socket, shared: true }, "", 0)
      : this.run.open({ ...setupOf(this.recipe, this.params), socket }, trace, position);
    this.changed.emit();
    return opened;
  }
}

/** @param {string} backend */
function socketOf(backend) {
  const path = page.backends.find(({ id }) => id === backend)?.socket;
  return path && new URL(path, location.href).href.replace(/^http/, "ws");
}
