/** @import {Invitation} from "../types.js" */

import { fill, html, setAttributes, setText } from "../dom.js";
import { find, t } from "../page.js";
import { openDialog } from "../workbench/dialog.js";
import { roomAddress } from "./addresses.js";

/**
 * @param {string} code
 * @returns {Promise<Invitation | undefined>} nothing if the server cannot be asked
 */
export function fetchInvitation(code) {
  return fetch(`${roomAddress(code)}invitation`)
    .then((response) => response.json())
    .catch(() => undefined);
}

/**
 * Shows the room's code, link and QR code, large enough for the back row.
 * @param {string} code
 */
export async function showInvitation(code) {
  const { links = [], warning } = (await fetchInvitation(code)) ?? {};
  const network = /** @type {HTMLSelectElement} */ (find("#invite-network"));
  const chosen = network.value;
  fill(network, ...links.map(({ url }) => html("option", { value: url, selected: url === chosen }, new URL(url).host)));
  const draw = () => {
    const link = links[network.selectedIndex];
    setAttributes(find("#invite-qr"), { hidden: !link, src: link && `data:image/png;base64,${link.qr}` });
    const parts = link?.url.split(/(?<=[^/]\/)/).flatMap((part) => [part, html("wbr")]) ?? [];
    fill(setAttributes(find("#invite-link"), { hidden: !link, href: link?.url }), ...parts);
  };
  network.onchange = draw;
  draw();
  find("#invite-networks").hidden = links.length < 2;
  setText(find("#invite-warning"), links.length === 0 ? t("room.desk.unreachable") : warning ? t(`room.invite.${warning}`) : "");
  openDialog("#invite-dialog");
}
