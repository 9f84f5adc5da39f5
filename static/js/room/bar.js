/** @import {Line} from "./line.js" */
/** @import {Membership} from "./membership.js" */

import { fill, html, setAttributes, setText } from "../dom.js";
import { find, findAll, t } from "../page.js";
import { openDialog } from "../workbench/dialog.js";
import { deskAddress } from "./addresses.js";
import { showInvitation } from "./invitation.js";
import { saveMembership } from "./membership.js";
import { complain } from "./problem.js";

const goodNewsTime = 6000;

/**
 * The strip that names the room and says how the page stands with it.
 * @param {Line} line
 * @param {Membership} membership
 * @param {() => string | undefined} [describe] the page's standing while all is well, if not the number of students
 * @returns {() => void} draws it again
 */
export function wireBar(line, membership, describe) {
  let students = 0;
  let wasLost = false;
  let backUntil = 0;

  const draw = () => {
    const { trouble, joined } = line;
    const standing = describe?.() ?? t("room.students", { count: students });
    const news = performance.now() < backUntil ? `${t("room.back")} ` : "";
    const runsOut = trouble?.reason === "lost" && membership.name;
    const problem = runsOut ? t("room.lost.hands-on") : trouble?.message;
    const needsAnswer = trouble?.reason === "secret" || trouble?.reason === "name";
    const answer = needsAnswer && html("button", { type: "button", class: "button small", onclick: () => line.open() }, t("app.retry"));
    const text = problem ?? (joined ? news + standing : t("room.connecting"));
    if (needsAnswer) fill(find("#room-state"), `${text} `, answer);
    else setText(find("#room-state"), text);
    setAttributes(find("#room"), { "data-state": trouble?.reason ?? (joined ? "joined" : "joining"), "data-trouble": Boolean(trouble) });
    for (const button of findAll("#invite, #room [data-needs-line]")) setAttributes(button, { disabled: !joined });
  };

  line.on("presence", (presence) => {
    students = presence.students ?? 0;
    draw();
  });
  line.on("problem", ({ message = "" }) => complain(message));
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

  find("#invite").addEventListener("click", () => showInvitation(membership.code));
  find("#leave-room").addEventListener("click", () => {
    line.send({ type: "leave" });
    line.close();
    saveMembership(undefined);
    location.assign(deskAddress);
  });
  wireEnd(line);

  document.body.dataset.role = membership.teaches ? "teacher" : "student";
  for (const element of findAll(".room-code")) setText(element, membership.code);
  find("#room").hidden = false;
  draw();
  return draw;
}

/**
 * The page stays until the server says that the room has ended. Closing the dialog takes back an end that is still unsent.
 * @param {Line} line
 */
function wireEnd(line) {
  const confirm = find("#confirm-end");
  let isEnding = false;
  /** @param {boolean} is */
  const setEnding = (is) => {
    isEnding = is;
    setText(setAttributes(confirm, { "aria-disabled": is && "true" }), t(is ? "class.end.waiting" : "room.end"));
    complain(is && !line.send({ type: "end" }) ? t("class.end.offline") : "", { lasts: true });
  };
  find("#end-room").addEventListener("click", () => openDialog("#end-dialog"));
  find("#end-dialog").addEventListener("close", () => setEnding(false));
  confirm.addEventListener("click", () => setEnding(true));
  line.changed.listen(() => isEnding && line.trouble?.reason !== "ended" && setEnding(true));
}
