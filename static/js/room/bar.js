/** @import {Line} from "./line.js" */
/** @import {Membership} from "./membership.js" */

import { fill, html, setAttributes, setText } from "../dom.js";
import { find, findAll, t } from "../page.js";
import { openDialog } from "../workbench/dialog.js";
import { showNotice } from "../workbench/notice.js";
import { deskAddress } from "./addresses.js";
import { showInvitation } from "./invitation.js";
import { saveMembership } from "./membership.js";

const goodNewsTime = 6000;

/**
 * The strip that names the room and says how the page stands with it.
 * @param {Line} line
 * @param {Membership} membership
 * @param {(presence: {teacher: boolean}) => string} [describe] a student's standing while all is well
 * @returns {() => void} draws it again
 */
export function wireBar(line, membership, describe) {
  const presence = { students: 0, teacher: true };
  let wasLost = false;
  let backUntil = 0;

  const draw = () => {
    const { trouble, joined } = line;
    const { students } = presence;
    const standing = describe?.(presence) ?? t("room.students", { count: students });
    const news = performance.now() < backUntil ? `${t("room.back")} ` : "";
    const runsOut = trouble?.reason === "lost" && membership.name;
    const problem = runsOut ? t("room.lost.hands-on") : trouble?.message;
    const needsAnswer = trouble?.reason === "secret" || trouble?.reason === "name";
    const answer = needsAnswer && html("button", { type: "button", class: "button small", onclick: () => line.open() }, t("app.retry"));
    const text = problem ?? (joined ? news + standing : t("room.connecting"));
    if (needsAnswer) fill(find("#room-state"), `${text} `, answer);
    else setText(find("#room-state"), text);
    setAttributes(find("#room"), { "data-state": trouble?.reason ?? (joined ? "joined" : "joining"), "data-trouble": Boolean(trouble) });
    setAttributes(find("#invite"), { disabled: !joined });
  };

  line.on("presence", ({ students = 0, teacher = true }) => {
    Object.assign(presence, { students, teacher });
    draw();
  });
  line.on("problem", ({ message = "" }) => showNotice({ tone: "warn", message }));
  line.changed.listen(() => {
    if (line.joined && wasLost) {
      backUntil = performance.now() + goodNewsTime;
      setTimeout(draw, goodNewsTime + 1);
    }
    wasLost = line.trouble !== undefined && line.trouble.reason !== "name";
    if (line.joined && membership.invite) {
      membership.invite = false;
      saveMembership(membership);
      void showInvitation(membership.code);
    }
    if (line.trouble?.reason === "ended" && membership.teaches) location.assign(deskAddress);
    draw();
  });

  const leave = () => {
    line.send({ type: "leave" });
    line.close();
    saveMembership(undefined);
    location.assign(deskAddress);
  };
  find("#invite").addEventListener("click", () => showInvitation(membership.code));
  find("#leave-room").addEventListener("click", leave);
  find("#end-room").addEventListener("click", () => openDialog("#end-dialog"));
  find("#confirm-end").addEventListener("click", () => line.send({ type: "end" }) || leave());

  document.body.dataset.role = membership.teaches ? "teacher" : "student";
  for (const element of findAll(".room-code")) setText(element, membership.code);
  find("#room").hidden = false;
  draw();
  return draw;
}
