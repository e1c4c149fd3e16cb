import type { BuiltInPacks, Pack } from "../words/pack.ts";
// The build makes this file from the folders beside it, so that no request has to parse a pack's text.
import parsed from "./parsed.json";

export const builtInPacks: BuiltInPacks = new Map(Object.entries<Pack>(parsed));
