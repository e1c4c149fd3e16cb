import { DIFFICULTIES } from "../../shared/game/difficulty.ts";
import { type Entry, isBuiltIn } from "../../shared/words/pack.ts";
import type { Session } from "../commands/session.ts";
import { openBackend } from "../server/choice.ts";
import { advised } from "../server/seat.ts";

/** All the words of a pack. Only a pack that an operator added needs its server, which gives no clues. */
export async function entriesOfPack(session: Session, server: string, pack: string): Promise<Entry[]> {
  if (isBuiltIn(pack)) {
    const lists = session.builtInPacks(pack);
    return DIFFICULTIES.flatMap((difficulty) => lists[difficulty].map((entry) => ({ ...entry, difficulty })));
  }
  const { service } = await openBackend(session, server);
  const lists = await Promise.all(
    DIFFICULTIES.map(async (difficulty) => {
      const { words } = await service.words({ pack, difficulty }).catch(advised);
      return words.map((word) => ({ word, difficulty }));
    }),
  );
  return lists.flat();
}
