import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { byDifficulty, DIFFICULTIES, LIVES } from "../../shared/game/difficulty.ts";
import { causeOf, printable } from "../../shared/game/text.ts";
import { meanLength, winRate } from "../../shared/words/grade.ts";
import { writeWordList } from "../../shared/words/lists/write.ts";
import { Failure } from "../errors.ts";
import { gradeWithProgress } from "../grading.ts";
import { readOwnWords } from "../own-words.ts";
import { table } from "../screens/layout.ts";
import { confirm } from "../terminal/questions.ts";
import type { Session } from "./session.ts";

export interface GradeOptions {
  out: string;
  force?: boolean;
  seed?: number;
}

export async function gradeCommand(session: Session, path: string, { out, force, seed }: GradeOptions): Promise<void> {
  const { terminal } = session;
  const words = readOwnWords(terminal, path);
  const present = inFolder(out, () => (existsSync(out) ? readdirSync(out) : []));
  // Easy.txt is the same list as easy.txt, and on many disks the same file.
  const files = byDifficulty((list) => present.find((name) => name.toLowerCase() === `${list}.txt`) ?? `${list}.txt`);
  const taken = Object.values(files).filter((name) => present.includes(name));
  if (taken.length > 0)
    await confirm(terminal, `Overwrite ${taken.join(", ")} in ${printable(out)}?`, "--force", force);

  const lists = gradeWithProgress(session, words, seed);
  inFolder(out, () => {
    mkdirSync(out, { recursive: true });
    for (const list of DIFFICULTIES)
      writeFileSync(join(out, files[list]), writeWordList(lists[list].map(({ entry }) => entry)));
  });
  const rows = DIFFICULTIES.map((list) => {
    const graded = lists[list];
    const figures =
      graded.length > 0
        ? [
            meanLength(graded).toFixed(1),
            `${Math.round(100 * winRate(graded, LIVES[list]))}% with ${LIVES[list]} lives`,
          ]
        : [];
    return [printable(join(out, files[list])), String(graded.length), ...figures];
  });
  terminal.printAll(table([["File", "Words", "Letters", "Simulated wins"], ...rows], "lrrr"));
}

function inFolder<T>(folder: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new Failure(`Cannot write the lists to ${folder}: ${causeOf(error)}`);
  }
}
