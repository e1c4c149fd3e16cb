import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Difficulty } from "../shared/game/difficulty.ts";
import type { BuiltInPacks } from "../shared/ledger/packs.ts";
import type { Entry } from "../shared/words/pack.ts";

/** The build has put the packs through the word-list reader, so a game loads only the one list that it draws from. */
export function builtInPacksIn(folder: string): BuiltInPacks {
  return (name) => {
    const read = (list: Difficulty): Entry[] =>
      JSON.parse(readFileSync(join(folder, `${name}-${list}.json`), "utf8")) as Entry[];
    return {
      get easy() {
        return read("easy");
      },
      get medium() {
        return read("medium");
      },
      get hard() {
        return read("hard");
      },
    };
  };
}
