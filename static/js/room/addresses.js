import { page } from "../page.js";

const { home = "", socket = "", seat = "" } = page.rooms ?? {};

/** @param {string} path */
const websocketAt = (path) => new URL(path, location.href).href.replace(/^http/, "ws");

export const roomSocket = websocketAt(socket);
export const healthAddress = new URL("../healthz", new URL(socket, location.href)).href;
export const deskAddress = `${home}room/`;

/** @param {string} ticket */
export function seatSocket(ticket) {
  return `${websocketAt(seat)}?ticket=${ticket}`;
}

/** @param {string} code */
export function roomAddress(code) {
  return `${deskAddress}${encodeURIComponent(code)}/`;
}

/** @param {string} lesson the sandbox is the one with no id */
export function lessonAddress(lesson) {
  return lesson ? `${home}lessons/${encodeURIComponent(lesson)}/` : `${home}sandbox/`;
}

/**
 * @param {string} lesson
 * @param {string} code
 */
export function followerAddress(lesson, code) {
  const present = document.documentElement.dataset.mode === "present" ? "&present" : "";
  return `${lessonAddress(lesson)}?room=${encodeURIComponent(code)}${present}`;
}
