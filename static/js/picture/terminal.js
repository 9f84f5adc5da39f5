// A client's zkCli. What it shows comes from the run's steps, so going back takes commands back too.

import { fill, html, reconcile, setText } from "../dom.js";
import { onResize } from "./parts.js";

/** @import { Client, ShellText, Step, Translate } from "../types.js" */

// The engine adds this client at its first command.
const defaultClient = "cli";
const firstPrompt = "[zk: localhost:2181(CONNECTED) 0] ";
const mostTexts = 300;

/**
 * @param {HTMLElement} element
 * @param {object} options
 * @param {Translate} options.t
 * @param {string} [options.only] the one client whose shell it is
 * @param {(client: string, line: string) => unknown} options.onRun if it returns a promise, the next pasted line waits for it
 * @param {(client: string, line: string) => Promise<string[]>} options.complete
 */
export function createTerminal(element, { t, only, onRun, complete }) {
  const chooser = html("select", { onchange: (event) => select(event.target.value) });
  const output = html("div", { class: "pic-output", role: "log", "aria-label": t("picture.shell.output") });
  const welcome = html("div", { class: "pic-welcome" }, t("picture.shell.welcome"));
  const prompt = html("span", { class: "pic-prompt" }, firstPrompt);
  const choices = html("div", { class: "pic-choices", "aria-live": "polite" });
  const unsent = html("div", { class: "pic-unsent", "aria-live": "polite" });
  const input = html("input", {
    type: "text", "aria-label": t("picture.shell.input"), enterkeyhint: "send",
    autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false",
    onkeydown: press, onpaste: paste, oninput: () => setText(choices, ""),
  });
  const screen = html("div", { class: "pic-screen", onclick: focusUnlessSelecting },
    welcome, output, unsent, html("div", { class: "pic-command" }, prompt, input), choices);
  const history = createHistory();
  let current = only ?? defaultClient;
  let isChosen = only !== undefined; // until then it shows whoever typed last, as in a shared session
  /** @type {[Step[], number, Client[]]} */
  let shown = [[], 0, []];
  /** @type {string | undefined} the line that Tab can do no more for */
  let completed;
  /** @type {string[]} lines that were not run, and go before the one at the prompt */
  let waiting = [];
  /** @type {string | undefined} the line that was not run and is back at the prompt */
  let returned;

  function focusUnlessSelecting() {
    if (getSelection()?.isCollapsed) input.focus();
  }

  function scrollToEnd() {
    screen.scrollTop = screen.scrollHeight;
  }

  /** @param {string[]} lines */
  async function run(lines) {
    const client = current;
    setText(choices, "");
    const all = [...waiting, ...lines];
    forgetUnsent();
    for (const line of all.filter((each) => each.trim())) {
      history.add(line);
      await onRun(client, line);
    }
  }

  /**
   * Returns a line that was not run to the prompt. Several, as from a paste, wait above it for the next Enter.
   * @param {string} line
   * @param {string} reason
   */
  function giveBack(line, reason) {
    if (input.value === returned) {
      waiting.push(returned);
      input.value = "";
    }
    returned = input.value === "" ? line : undefined;
    if (returned) input.value = returned;
    else waiting.push(line);
    fill(unsent, html("p", {}, reason), ...waiting.map((each) => html("div", {}, each)));
    scrollToEnd();
  }

  function forgetUnsent() {
    waiting = [];
    returned = undefined;
    fill(unsent);
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    // Safari ends a composition before it reports the key that ended it, with this code.
    if (event.isComposing || event.keyCode === 229) return;
    const line = input.value;
    if (event.key === "Enter") {
      input.value = "";
      void run([line]);
    } else if (event.key === "ArrowUp" || event.key === "ArrowDown") {
      input.value = history.move(event.key === "ArrowUp" ? -1 : 1, line);
    } else if (event.key === "Tab" && !event.shiftKey && line.trim() && line !== completed) {
      completed = line;
      void completeWord(line);
    } else {
      if (event.key === "Escape") forgetUnsent();
      if (event.key !== "Tab") completed = event.key === "Escape" ? line : undefined;
      return;
    }
    event.preventDefault();
  }

  /** @param {string} line */
  async function completeWord(line) {
    const words = await complete(current, line);
    if (input.value !== line) return;
    const start = line.search(/\S*$/);
    const shared = commonPrefix(words);
    if (shared.length >= line.length - start) {
      // A path may go on, so only a command gets a space.
      input.value = line.slice(0, start) + shared + (words.length === 1 && !shared.startsWith("/") ? " " : "");
    }
    setText(choices, words.length > 1 ? words.join("   ") : "");
    scrollToEnd();
  }

  /**
   * Runs every whole line, as a terminal does, and leaves an unfinished last one to edit.
   * @param {ClipboardEvent} event
   */
  function paste(event) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\r\n]/.test(text)) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = input;
    const lines = (value.slice(0, selectionStart ?? 0) + text + value.slice(selectionEnd ?? 0)).split(/\r\n?|\n/);
    input.value = lines.pop() ?? "";
    void run(lines);
  }

  /**
   * @param {Step[]} steps
   * @param {number} position
   * @param {Client[]} [clients]
   */
  function draw(steps, position, clients = []) {
    shown = [steps, position, clients];
    if (!isChosen) current = lastTypist(steps, position) ?? defaultClient;
    const names = new Set([defaultClient, ...clients.filter((client) => !client.foreign).map((client) => client.name), current]);
    reconcile(chooser, [...names], (name) => name, (name) => html("option", { value: name }, name));
    if (chooser.value !== current) chooser.value = current;
    setText(prompt, clients.find((client) => client.name === current)?.prompt ?? firstPrompt);

    const texts = textsOf(steps, position, current);
    const lastBefore = output.lastElementChild;
    reconcile(output, texts, ({ key }) => key, ({ kind, text }) => html("div", { "data-shell": kind }, text));
    welcome.hidden = texts.length > 0;
    if (output.lastElementChild !== lastBefore) scrollToEnd();
  }

  /** @param {string} name */
  function select(name) {
    if (shown[2].some((client) => client.name === name && client.foreign)) return;
    [current, isChosen] = [name, true];
    draw(...shown);
  }

  fill(element, html("div", { class: "pic-terminal" }, screen, html("label", { class: "pic-whose", hidden: only !== undefined }, t("picture.shell.whose"), chooser)));
  onResize(screen, scrollToEnd);
  draw(...shown);
  return { draw, select, giveBack };
}

/**
 * The client of the last command up to a position or, before any, of the first one to come.
 * @param {Step[]} steps
 * @param {number} position
 */
function lastTypist(steps, position) {
  /** @param {Step} step */
  const typistOf = ({ shell }) => shell?.find(({ kind }) => kind === "command")?.client;
  const step = steps.findLast((each, index) => index <= position && typistOf(each)) ?? steps.find(typistOf);
  return step && typistOf(step);
}

/**
 * The last texts of a client's shell up to a position.
 * @param {Step[]} steps
 * @param {number} position
 * @param {string} client
 */
function textsOf(steps, position, client) {
  /** @type {(ShellText & {key: string})[]} */
  const texts = [];
  for (let index = position; index >= 0 && texts.length < mostTexts; index--) {
    const own = steps[index]?.shell?.filter((text) => text.client === client);
    if (own) texts.unshift(...own.map((text, line) => ({ ...text, key: `${index} ${line} ${text.text}` })));
  }
  return texts;
}

/** @param {string[]} words */
function commonPrefix([first = "", ...others]) {
  const letters = [...first];
  while (!others.every((word) => word.startsWith(letters.join("")))) letters.pop();
  return letters.join("");
}

function createHistory() {
  /** @type {string[]} */
  const lines = [];
  let at = 0;
  let draft = "";
  return {
    /** @param {string} line */
    add(line) {
      if (line !== lines.at(-1)) lines.push(line);
      at = lines.length;
    },
    /**
     * @param {number} by
     * @param {string} typed kept for when the learner comes back down
     */
    move(by, typed) {
      if (at === lines.length) draft = typed;
      at = Math.max(0, Math.min(lines.length, at + by));
      return lines[at] ?? draft;
    },
  };
}
