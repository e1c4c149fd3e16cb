// What only a member of a group plays, or is told while playing.

import type { GroupHome } from "../../shared/api/groups.ts";
import * as api from "../../shared/api/routes.ts";
import { counted } from "../../shared/base/text.ts";
import { followGroup } from "../../shared/client/follow.ts";
import { socketUrl } from "../../shared/client/send.ts";
import { LIVES } from "../../shared/game/difficulty.ts";
import { LATEST_RULES } from "../../shared/game/letters.ts";
import { passingMatch } from "../../shared/game/match.ts";
import { newGame } from "../../shared/game/rules.ts";
import { earnsMark } from "../../shared/game/view.ts";
import { isRacing, isToDo } from "../../shared/messages/group.ts";
import type { Remote } from "../backend/remote.ts";
import { pause } from "../terminal/questions.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { playRound } from "./loop.ts";

/** While a member plays other words, tells them of a race that is on. */
export function callingToRaces(
  terminal: Terminal,
  { http, code }: Remote,
  key: string,
  playing: Promise<void>,
): Promise<void> {
  if (!terminal.interactive) return playing;
  const unfollow = followGroup({
    poll: () => http.send(api.home, { code, key }),
    openSocket: () => http.connection.openSocket(socketUrl(http.server, api.groupLive, { code })),
    onStatus({ contests }) {
      const race = contests.find((each) => isToDo(each) && isRacing(each) && !each.locked);
      terminal.announce(race && `A race is on! To join it, press Ctrl-C and run: hangman contest play ${race.code}`);
    },
    onFault: () => undefined,
  });
  return playing.finally(() => {
    unfollow();
    terminal.announce(undefined);
  });
}

/** A member's missed words, each played as it was set. One that is missed again goes to the back. Nothing is kept. */
export async function practiseMissed(terminal: Terminal, missed: GroupHome["missed"]): Promise<void> {
  const toGo = missed.filter(({ spell, clue }) => !spell || clue);
  const spoken = missed.length - toGo.length;
  if (spoken > 0) terminal.note(`Left for a browser, which can speak: ${counted(spoken, "word")}.`);
  if (missed.length === 0) terminal.print("You have no missed words to practise.");
  for (let entry = toGo.shift(); entry; entry = toGo.shift()) {
    const word = entry;
    const match = passingMatch(
      newGame({ ...word, say: false, clues: "shown", lives: LIVES.medium, rules: LATEST_RULES }),
    );
    await playRound(terminal, {
      match,
      heading: ["practice", `${counted(toGo.length + 1, "word")} to go`],
      farewell: "Goodbye. Practice does not change your marks.",
      async settle() {
        const isLearnt = earnsMark(match.view);
        if (!isLearnt) toGo.push(word);
        return [isLearnt ? (toGo.length > 0 ? "You know it now." : "That was the last one!") : "It will come back."];
      },
    });
    if (terminal.interactive && toGo.length > 0) await pause(terminal, "Press Enter for the next word");
  }
}
