import type { Command } from "commander";
import { isRefusal } from "../../shared/api/errors.ts";
import { contestAt } from "../backend/contests.ts";
import { Failure } from "../errors.ts";
import { playContest, watchContest } from "../play/contest.ts";
import { addHosting, onContest } from "./contest-hosting.ts";
import { addMaking } from "./contest-making.ts";
import type { Action, Session } from "./session.ts";
import { askName } from "./session.ts";

export function declareContest(contest: Command, action: Action): void {
  addMaking(contest, action);

  onContest(contest, "play", "enter a contest, or go on with one").action(action(enterContest));
  onContest(contest, "watch", "show the standings as they change").action(
    action((session, typed: string) => watchContest(session.terminal, contestAt(session.backends, typed))),
  );
  addHosting(contest, action);
}

export async function enterContest(session: Session, typed: string): Promise<void> {
  const { terminal, home, flags, backends } = session;
  const contest = contestAt(session.backends, typed);
  const { title } = await contest.calls.status();
  const earlier = home.keyring.at(contest.link).map(({ name }) => name);
  const usual = earlier.length > 1 ? undefined : (earlier[0] ?? backends.open(contest.http.server).usualName);
  for (let name = flags.name ?? usual; ; name = undefined) {
    // A key of its own for each contest, so that entering one never hands out the key of a player's name.
    const { key, name: wanted } = home.keyring.findOrMake(contest.link, name ?? (await askName(terminal, title)));
    const entered = await contest.calls.enter(key, wanted).catch((error: unknown) => {
      if (isRefusal(error, "name_taken", "no_entry")) home.keyring.remove(contest.link, wanted);
      if (!isRefusal(error, "name_taken")) throw error;
      if (!terminal.canAsk || flags.name) throw new Failure(`${error.message} Or choose another with --name.`);
      terminal.note(error.message);
    });
    if (entered) return playContest(terminal, home.games, contest, { name: entered.name, key });
  }
}
