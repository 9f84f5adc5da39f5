/** @import {Plan} from "../room/messages.js" */

import { fill, html, setText } from "../dom.js";
import { find, messageOf, t } from "../page.js";
import { lessonAddress, roomAddress } from "../room/addresses.js";
import { exchange } from "../room/line.js";
import { loadSecret, saveMembership, saveSecret } from "../room/membership.js";
import { chosenRecipe } from "../room/plan.js";
import { wireTheme } from "../theme.js";

/** @param {string} selector */
const field = (selector) => /** @type {HTMLInputElement} */ (find(selector));
const secret = field("#secret");
/** @param {unknown} error */
const report = (error) => setText(find("#teach-problem"), messageOf(error));

wireTheme();
takeSecret();
addEventListener("hashchange", takeSecret);
secret.addEventListener("change", listRooms);

find("#teach").addEventListener("submit", (event) => {
  event.preventDefault();
  const kind = field("[name=kind]:checked").value;
  const plan = kind === "follow" ? { kind } : { kind, ensemble: field("[name=ensemble]:checked").value, ...chosenRecipe() };
  field("#open-room").disabled = true;
  exchange({ type: "teach", secret: secret.value, plan })
    .then(({ room }) => room && teach(room, true))
    .catch(report)
    .finally(() => (field("#open-room").disabled = false));
});

/** The link that the server prints has the secret as its fragment, which must not stay on a projector. */
function takeSecret() {
  secret.value = location.hash.slice(1) || loadSecret();
  history.replaceState(null, "", location.pathname + location.search);
  void listRooms();
}

async function listRooms() {
  report("");
  if (!secret.value) return;
  try {
    const { rooms = [] } = await exchange({ type: "list", secret: secret.value });
    saveSecret(secret.value);
    find("#open-rooms").hidden = rooms.length === 0;
    fill(find("#open-rooms ul"), ...rooms.map((room) => {
      const about = `${t(`room.kind.${room.plan.kind}`)} · ${t("room.students", { count: room.students })}`;
      const resume = html("button", { type: "button", class: "button", onclick: () => teach(room, false) }, t("room.desk.resume", { code: room.code }));
      return html("li", { class: "row" }, resume, html("span", { class: "aside" }, about));
    }));
  } catch (error) {
    report(error);
  }
}

/**
 * @param {{code: string, plan: Plan, showing?: boolean}} room whose own page leads to wherever its class is
 * @param {boolean} invite
 */
function teach({ code, plan, showing }, invite) {
  saveSecret(secret.value);
  if (!saveMembership({ code, token: "", teaches: plan, invite })) return report(t("room.desk.noStorage"));
  location.assign(plan.kind === "follow" && !showing ? lessonAddress(field("#lesson").value) : roomAddress(code));
}
