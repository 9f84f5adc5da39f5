// This folder lies over static/js for the type checker, so scripts import these as "types.js" and no browser gets them.
// `npm run lint` writes generated.d.ts from the Go types. Here is only what Go's types cannot say.

import type * as go from "./generated.js";

export type * from "./generated.js";

/** Go takes a missing field for its zero value, so the page need send only what it has. */
export type Sent<T> = T extends unknown[] ? T : string extends keyof T ? T : T extends object ? { [Key in keyof T]?: Sent<T[Key]> } : T;

export type EngineRequest = Sent<go.EngineRequest> & Pick<go.EngineRequest, "op">;
export type Setup = Sent<go.Setup> & Pick<go.Setup, "lang" | "recipe">;
export type Search = Sent<go.Search>;
export type Wish = Sent<go.Wish>;

/** A script that reads these two runs only on a page that has them. */
export type PageData = go.PageData & Required<Pick<go.PageData, "backends" | "lesson">>;

export type Translate = (key: string, args?: Record<string, string | number>) => string;
