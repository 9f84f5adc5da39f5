// What crosses a room's websocket.

import type * as go from "../generated.js";
import type { Place } from "../../static/js/saved/link.js";
import type { Sent } from "../types.js";

export type { Plan, Poll, Welcome } from "../generated.js";

/** Where the teacher is, with the action that led there. The server passes it on unread. */
export type Shown = Place & { action?: string; speed?: number; observing?: boolean };

export type Message = go.Message & { place?: Shown };
export type RoomRequest = Sent<go.RoomRequest> & { type: string; place?: Shown };
