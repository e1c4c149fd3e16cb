// Which word an entrant is on, kept in step with what the host and the clock do to their contest.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ContestAnswer, ContestGame, ContestStatus, NextWord, Standing } from "../../../shared/api/contests.ts";
import { isRefusal } from "../../../shared/api/errors.ts";
import * as api from "../../../shared/api/routes.ts";
import { contestReferee } from "../../../shared/client/contest.ts";
import type { Send } from "../../../shared/client/send.ts";
import { type RefereedMatch, refereedMatch } from "../../../shared/game/match.ts";
import { useCancellable, useSend, useTicking } from "../ui/effects.ts";
import { sendPatiently } from "../ui/transport.ts";

interface Asker {
  code: string;
  key: string;
  status: ContestStatus | undefined;
  /** Changes when something outside the status says that the contest may now differ for this entrant. */
  hint: string;
  onDropped(): void;
  onUnknown(): void;
}

/** What came of asking for the next word. `id` is new for each answer. */
interface Dealt {
  id: number;
  match?: RefereedMatch<ContestAnswer>;
  played?: ContestGame[];
  error?: unknown;
}

interface Progress extends Dealt, Partial<Pick<NextWord, "standing" | "extendedTo">> {
  /** The entrant's own due date is minutes away. */
  isDueSoon: boolean;
  /** Why the server is not being heard from, or "". */
  away: string;
  goOn(): void;
  fail(cause: unknown): void;
  /** Gives up a word that the close cut short, so that it is told. */
  giveUp(id: string): Promise<void>;
  setStanding(standing: Standing): void;
}

const LAST_MINUTES_MS = 5 * 60_000;
const TICK_MS = 1000;

export function useProgress({ code, key, status, hint, onDropped, onUnknown }: Asker): Progress {
  const [dealt, setDealt] = useState<Dealt>({ id: 0 });
  const [standing, setStanding] = useState<Standing>();
  const [extendedTo, setExtendedTo] = useState<string>();
  const [away, setAway] = useState("");
  const [asks, setAsks] = useState(0);
  const goOn = (): void => setAsks((last) => last + 1);
  const send = useSend();
  const giveUp = (game: string): Promise<void> => send(api.contestResign, { code, key, id: game }).then(goOn);
  const nearness = useTicking(() => nearnessOf(extendedTo ?? status?.due), TICK_MS);
  const { id, match, error } = dealt;
  const movesUnderWay = useRef(0);
  const isClosed = status?.state === "closed";

  /** The answer is taken in at one go. A page drawn with its extension but not its word would ask for the word again. */
  function ask(signal: AbortSignal, take: (answer: NextWord) => void): void {
    sendPatiently(signal, setAway)(api.nextWord, { code, key, body: { spell: true } }).then((answer) => {
      setStanding(answer.standing);
      setExtendedTo(answer.extendedTo);
      take(answer);
    }, stop);
  }

  const show = (next: Omit<Dealt, "id">): void => setDealt((last) => ({ id: last.id + 1, ...next }));
  const stop = (cause: unknown): void => (isRefusal(cause, "bad_key") ? onUnknown() : show({ error: cause }));

  function fail(cause: unknown): void {
    if (isRefusal(cause, "out_of_step")) onDropped();
    if (isRefusal(cause, "out_of_step", "no_entry")) goOn();
    else stop(cause);
  }

  useCancellable(
    (signal) => {
      if (asks === 0) return;
      movesUnderWay.current = 0;
      const sendMove: Send = (route, input) => {
        movesUnderWay.current += 1;
        return sendPatiently(signal, setAway)(route, input).finally(() => movesUnderWay.current--);
      };
      const referee = contestReferee(sendMove, code, key);
      ask(signal, ({ game, played }) => show({ played, match: game ? refereedMatch({ game }, referee) : undefined }));
    },
    [asks],
  );

  // A status tells of no extension, but one is pushed with each, so whoever was stopped by the close asks again.
  const [seen, setSeen] = useState(status);
  useLayoutEffect(() => {
    if (isClosed && !match && id > 0 && (standing?.done ?? 0) < status.words) setSeen(status);
  }, [status]);

  // A change must not disturb the word in play, nor hurry past its ending.
  useCancellable(
    (signal) => {
      if (!match) return status && goOn();
      ask(signal, ({ game, standing: { done }, extendedTo: isExtended }) => {
        const shown = match.answer.game;
        if (isClosed && !isExtended) return goOn();
        // This answer can overtake that to the move which ended the word. A move's own answer tells of any change.
        if (movesUnderWay.current > 0) return;
        if (shown.outcome || (game && outlineOf(game) === outlineOf(shown))) return;
        if (game?.id !== shown.id && !isClosed && done < shown.number) onDropped();
        goOn();
      });
    },
    [status?.state, status?.edition, hint, nearness, seen],
  );

  // A private contest has no standings, so there a readmission shows only as one more entrant.
  useLayoutEffect(() => {
    if (isRefusal(error, "removed", "no_entry")) goOn();
  }, [status?.locked, status?.entrants]);

  return { ...dealt, standing, extendedTo, isDueSoon: nearness === "soon", away, goOn, fail, giveUp, setStanding };
}

/** How near a due date is, by this device's clock. It is `past` a moment late, so that the server agrees. */
function nearnessOf(due = ""): "far" | "soon" | "past" {
  const left = Date.parse(due) - Date.now();
  return left < -TICK_MS ? "past" : left < LAST_MINUTES_MS ? "soon" : "far";
}

/** All that a host's edit can change about a game in play. */
function outlineOf({ id, number, hasClue, clue, spelled }: ContestGame): string {
  return JSON.stringify([id, number, hasClue, clue, spelled]);
}
