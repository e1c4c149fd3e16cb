import * as v from "valibot";
import { Choice, Name, PackName } from "../../shared/api/requests.ts";
import { oneOf, Switch } from "../../shared/api/schema.ts";
import { ARTS } from "../../shared/game/picture.ts";
import { LATER_VERSION } from "./json-file.ts";

/** What `hangman config` can set. */
export const Defaults = v.object({
  difficulty: v.optional(Choice),
  pack: v.optional(PackName),
  art: v.optional(oneOf(ARTS)),
  instant: v.optional(Switch),
  plain: v.optional(Switch),
});
export type Defaults = v.InferOutput<typeof Defaults>;

// Loose, so that rewriting the file keeps what a later version put there.
export const Config = v.looseObject({
  version: v.picklist([1, 2], LATER_VERSION),
  joined: v.optional(v.object({ server: v.pipe(v.string(), v.url("Must be a URL.")), name: Name })),
  ...Defaults.entries,
});
export type Config = v.InferOutput<typeof Config>;
export const NO_CONFIG: Config = { version: 2 };
