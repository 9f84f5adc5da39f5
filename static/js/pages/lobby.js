import { setText } from "../dom.js";
import { find, page, t } from "../page.js";
import { deskAddress, followerAddress } from "../room/addresses.js";
import { Line } from "../room/line.js";
import { membershipOf, saveMembership } from "../room/membership.js";
import { wireTheme } from "../theme.js";

const membership = membershipOf(page.rooms?.code ?? "");
membership.private = false;
saveMembership(membership);
const line = new Line(membership);

wireTheme();
line.changed.listen(() => {
  // Only a hands-on room asks for a name, and it has a page of its own at this address.
  if (line.trouble?.reason === "name") location.reload();
  setText(find("#room-state"), line.trouble?.message ?? t("room.lobby.waiting"));
});
line.on("room", ({ room }) => {
  if (room?.plan.kind !== "follow") location.reload();
  else if (!membership.teaches && room.task) location.replace(followerAddress(room.task.lesson, membership.code));
  else if (membership.teaches && !room.showing) location.replace(deskAddress);
});
line.on("place", ({ place }) => place && location.replace(followerAddress(place.lesson, membership.code)));
