import { DIFFICULTIES, type DifficultyChoice } from "../../shared/game/difficulty.ts";
import { DEFAULT_PACK } from "../../shared/words/pack.ts";
import { table } from "../screens/layout.ts";
import { openBackend } from "../server/choice.ts";
import { advised } from "../server/seat.ts";
import type { Session } from "./session.ts";

export interface WordsOptions {
  difficulty?: DifficultyChoice;
  pack?: string;
  json?: boolean;
}

export async function wordsCommand(session: Session, options: WordsOptions): Promise<void> {
  const { difficulty = "any", pack = session.config.pack ?? DEFAULT_PACK } = options;
  const { service } = await openBackend(session);
  const list = await service.words({ difficulty, pack }).catch(advised);
  if (options.json) session.terminal.printJson(list);
  else session.terminal.printAll(list.words);
}

export async function packsCommand(session: Session, options: { json?: boolean }): Promise<void> {
  const { service } = await openBackend(session);
  const { packs } = await service.packs().catch(advised);
  const rows = packs.map(({ name, counts }) => [name, ...DIFFICULTIES.map((list) => String(counts[list]))]);
  if (options.json) session.terminal.printJson({ packs });
  else session.terminal.printAll(table([["pack", ...DIFFICULTIES], ...rows], "lrrr"));
}
