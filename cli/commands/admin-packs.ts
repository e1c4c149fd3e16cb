import { Named, PackSummary } from "../../shared/api/responses.ts";
import { DIFFICULTIES } from "../../shared/game/difficulty.ts";
import { MAX_PACK_WORDS } from "../../shared/words/pack.ts";
import { Failure } from "../errors.ts";
import { gradeWithProgress } from "../grading.ts";
import { readOwnWords } from "../own-words.ts";
import { adminServer, callAsAdmin } from "../server/admin-client.ts";
import type { Session } from "./session.ts";

export async function addPackCommand(session: Session, name: string, path: string): Promise<void> {
  const server = adminServer(session);
  const entries = readOwnWords(session.terminal, path);
  if (entries.length > MAX_PACK_WORDS)
    throw new Failure(`${path} has ${entries.length} words, and a pack holds at most ${MAX_PACK_WORDS}.`);
  const graded = gradeWithProgress(
    session,
    entries.filter(({ difficulty }) => !difficulty),
  );
  const words = [
    ...entries.filter(({ difficulty }) => difficulty),
    ...DIFFICULTIES.flatMap((difficulty) => graded[difficulty].map(({ entry }) => ({ ...entry, difficulty }))),
  ];
  const { counts } = await callAsAdmin(
    session,
    { method: "PUT", path: `/packs/${name}`, body: { words } },
    PackSummary,
  );
  const sizes = DIFFICULTIES.map((list) => `${counts[list]} ${list}`).join(", ");
  session.terminal.print(`The pack ${name} is on ${server}: ${sizes}. Play it: hangman play --pack ${name}`);
}

export async function removePackCommand(session: Session, name: string): Promise<void> {
  await callAsAdmin(session, { method: "DELETE", path: `/packs/${name}` }, Named);
  session.terminal.print(`Removed the pack ${name}. Games already begun still count.`);
}
