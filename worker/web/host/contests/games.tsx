// Each entrant against each word, down to the guesses.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Attempt, ContestReport } from "../../../../shared/api/contests.ts";
import { byName, type NameOrder } from "../../../../shared/api/names.ts";
import { counted } from "../../../../shared/base/text.ts";
import { CLUE_GUESS, missesOf, newGame } from "../../../../shared/game/rules.ts";
import { attemptText } from "../../../../shared/messages/contest.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icons.tsx";
import { Button, Table, useFirst } from "../parts.tsx";

const ROWS_AT_ONCE = 50;

type Word = ContestReport["words"][number];

interface GamesProps {
  report: ContestReport;
  /** What an entrant is called. */
  person: string;
  /** With an order, the rows are a register. Without, they are the standings. */
  order?: NameOrder;
}

export function Games({ report, person, order }: GamesProps): JSX.Element {
  const { words, entrants, terms } = report;
  const [shown, more] = useFirst(order ? [...entrants].sort(byName(order)) : entrants, ROWS_AT_ONCE);
  const only = words.length === 1 && words[0];
  return (
    <div class="stack">
      {only ? (
        <>
          <p>
            The word is{" "}
            <b lang={terms.language} dir="auto">
              {only.written ?? only.word}
            </b>
            .
          </p>
          {shown.map(({ name, games }) => (
            <GuessByGuess key={name} title={name} report={report} word={only} attempt={games[0]} />
          ))}
        </>
      ) : (
        <Grid report={{ ...report, entrants: shown }} person={person} order={order} />
      )}
      {more}
    </div>
  );
}

function Grid({ report, person, order }: GamesProps): JSX.Element {
  const { words, entrants, terms } = report;
  const [chosen, setChosen] = useState("");
  const games = entrants.find(({ name }) => name === chosen)?.games;
  const Cell = terms.spell ? Spelling : Mark;
  const titles = words.map(({ word, written = word }) => (
    <bdi key={word} lang={terms.language}>
      {written}
    </bdi>
  ));
  const rows = entrants.map(({ name, place, games }) => [
    <Button key={name} class="quiet" aria-label={`Guesses of ${name}`} onClick={() => setChosen(name)}>
      {!order && <small>{place}</small>} <bdi>{name}</bdi>
    </Button>,
    ...games.map((attempt, at) => <Cell key={at} attempt={attempt} />),
  ]);
  return (
    <div class="stack">
      <h3>Word by word</h3>
      <p class="faint">
        {terms.spell
          ? "✓ spelled right, ✗ what was typed instead, ? did not know, – not spelled yet."
          : "✓ won, ✗ lost, … unfinished, – not begun. The number is the misses, and a bulb means that the clue was used."}{" "}
        Choose a name for every guess.
      </p>
      <section class="scrolls" tabindex={0} aria-label={`Each ${person} against each word`}>
        <Table class="grid" titles={["Name", ...titles]} rows={rows} />
      </section>
      {games && (
        <Dialog title={`Guesses of ${chosen}`} onClose={() => setChosen("")}>
          {words.map((word, at) => (
            <GuessByGuess key={at} title={word.written ?? word.word} report={report} word={word} attempt={games[at]} />
          ))}
        </Dialog>
      )}
    </div>
  );
}

function Mark({ attempt }: { attempt: Attempt | null }): JSX.Element {
  const outcome = attempt?.outcome ?? "unfinished";
  return (
    <span class={`mark is-${outcome}`} role="img" aria-label={attemptText(attempt)}>
      {attempt ? `${{ won: "✓", lost: "✗", unfinished: "…" }[outcome]} ${attempt.misses}` : "–"}
      {attempt?.usedClue && <Icon name="clue" />}
    </span>
  );
}

/** A word that was only saved by hangman earns no mark, and so is shown as it was first typed. */
function Spelling({ attempt }: { attempt: Attempt | null }): JSX.Element {
  const { spelled, outcome, spelling = outcome ? CLUE_GUESS : undefined } = attempt ?? {};
  const isTyped = spelling && spelling !== CLUE_GUESS;
  const tone = spelled ? "is-won" : spelling ? "is-lost" : "";
  return (
    <span class={`mark ${tone}`} role="img" aria-label={attemptText(attempt)}>
      {spelled ? (
        "✓"
      ) : isTyped ? (
        <span>
          ✗ <bdi translate={false}>{spelling}</bdi>
        </span>
      ) : (
        spelling || "–"
      )}
    </span>
  );
}

interface AttemptProps {
  title: string;
  report: ContestReport;
  word: Word;
  attempt?: Attempt | null;
}

function GuessByGuess({ title, report: { terms, rules }, word, attempt = null }: AttemptProps): JSX.Element {
  const game = newGame({ ...terms, ...word, rules });
  // The guess that won is given as it was typed, which the rules would not know.
  const winner = attempt?.outcome === "won" && attempt.guesses.at(-1);
  const isMiss = (guess: string): boolean => guess !== winner && missesOf({ ...game, guesses: [guess] }).length > 0;
  return (
    <div class="attempt">
      <p>
        <b dir="auto">{title}</b>{" "}
        <span class="faint">
          {attemptText(attempt)}
          {attempt && `, ${counted(attempt.points, "point")}`}
        </span>
      </p>
      <ol aria-label={`Guesses: ${title}`}>
        {attempt?.guesses.map((guess) => (
          <li key={guess} class={isMiss(guess) ? "wrong" : ""}>
            {guess === CLUE_GUESS ? <i>clue</i> : <bdi>{guess}</bdi>}
            {isMiss(guess) && <span class="unseen">, a miss</span>}
          </li>
        ))}
      </ol>
    </div>
  );
}
