// Standings of any kind. These have no state, so the Worker draws them too.
import type { ComponentChildren, JSX } from "preact";
import { foldName } from "../../../shared/api/names.ts";
import { t } from "../../../shared/catalogues/current.ts";
import { PLAIN_SPELLING } from "../../../shared/game/letters.ts";
import { AS_WRITTEN, Name } from "./as-written.tsx";

export interface Standing {
  place: number;
  name: string;
  /** Whether a place in the first three earns its medal. */
  deservesMedal: boolean;
  score: string | number;
  details: (string | number)[];
  /** Words finished, where the standings have `words`. */
  done?: number;
}

export interface Standings {
  title: string;
  scoreTitle: string;
  detailTitles: string[];
  rows: Standing[];
  /** Whether the details are the days of a week, which are narrow enough for a phone and a projector. */
  isByDay?: boolean;
  /** How many there are to play, in a contest. */
  words?: number;
}

interface TableProps {
  standings: Standings;
  you?: string;
  /** The name, or the part of one, that was searched for. */
  found?: string;
}

export const MEDALS = ["gold", "silver", "bronze"];
/** No letters are wide enough to make this many long. */
const SHORT_NAME = 8;
export const COLUMN_ROWS = 15;
const PROJECTOR_ROWS = 2 * COLUMN_ROWS;

export function isSameName(name: string, other: string | undefined): boolean {
  return other !== undefined && foldName(name) === foldName(other);
}

/** Case, accents, spaces and punctuation are passed over, as someone who searches may not know them. */
export function isPartOf(name: string, part: string | undefined): boolean {
  const sought = part && plain(part);
  return !!sought && plain(name).includes(sought);
}

function plain(text: string): string {
  const bare = foldName(text)
    .normalize("NFD")
    .replace(/[\u0300-\u036f' ._-]/g, "");
  return [...bare.normalize("NFC")].map((letter) => PLAIN_SPELLING[letter] ?? letter).join("");
}

/** A long name is set smaller, and the longest take several lines. Capitals and East Asian letters are wider. */
function sizeOf(name: string): string {
  if (name.length <= SHORT_NAME) return "";
  const width =
    name.length + (name.match(/[\p{Lu}mw]/gu)?.length ?? 0) / 2 + (name.match(/[\u2e80-\ud7ff]/g)?.length ?? 0);
  if (width > 38) return "longest tiny";
  if (width > 24) return "longest";
  if (width > 19) return "longer";
  return width > 16 ? "long" : "";
}

export function FittedName({ name }: { name: string }): JSX.Element {
  return (
    <bdi {...AS_WRITTEN} class={sizeOf(name)}>
      {name}
    </bdi>
  );
}

export function StandingsTable({ standings, you, found }: TableProps): JSX.Element {
  const { title, scoreTitle, detailTitles, rows, words, isByDay } = standings;
  const first = rows.find(({ name }) => isSameName(name, found)) ?? rows.find(({ name }) => isPartOf(name, found));
  return (
    <table class={isByDay ? "standings by-day" : "standings"} aria-label={title}>
      <thead>
        <tr>
          <th scope="col">{t.ui.place}</th>
          <th scope="col">{t.ui.player}</th>
          {!!words && <th scope="col">{t.ui.words}</th>}
          <th scope="col">{scoreTitle}</th>
          {detailTitles.map((detail) => (
            <th key={detail} scope="col" class="detail">
              {detail}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ place, name, deservesMedal, score, details, done }) => (
          <tr
            key={name}
            id={name === first?.name ? "found" : undefined}
            class={isSameName(name, you) ? "you" : isPartOf(name, found) ? "found" : undefined}
          >
            <td class="place">
              <span class={deservesMedal ? MEDALS[place - 1] : undefined}>{place}</span>
            </td>
            <th scope="row">
              <div class="name" id={isSameName(name, you) ? "you" : undefined}>
                <FittedName name={name} />
                {isSameName(name, you) && <small>{t.ui.you}</small>}
              </div>
            </th>
            {!!words && (
              <td class="progress">
                {`${done}/${words}`}
                <progress aria-hidden="true" max={words} value={done} />
              </td>
            )}
            <td class="score">{score}</td>
            {details.map((detail, at) => (
              <td key={detailTitles[at]} class="detail">
                {detail}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function pageCount({ rows }: Standings): number {
  return Math.ceil(rows.length / PROJECTOR_ROWS);
}

/** Splits rows into as few parts as hold at most `most` each, and as evenly as they go. */
function evenly(rows: Standing[], most: number): Standing[][] {
  const parts = Math.ceil(rows.length / most);
  const start = (part: number): number => Math.ceil((part * rows.length) / parts);
  return Array.from({ length: parts }, (_, part) => rows.slice(start(part), start(part + 1)));
}

/** One page of standings for a projector, in up to two columns. Pages count from 0. */
export function StandingsColumns({ standings, page }: { standings: Standings; page: number }): JSX.Element {
  const columns = evenly(evenly(standings.rows, PROJECTOR_ROWS)[page] ?? [], COLUMN_ROWS);
  return (
    <div class="columns">
      {columns.map((rows, at) => (
        <div key={at} class="card">
          <StandingsTable standings={{ ...standings, title: t.room.column(standings.title, at + 1), rows }} />
        </div>
      ))}
    </div>
  );
}

/** Fills the screen: standings on the left, and the `invitation` beside them. */
export function ProjectorLayout(props: {
  title: string;
  invitation: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="projector">
      <main>
        <h1>
          <Name>{props.title}</Name>
        </h1>
        {props.children}
      </main>
      {props.invitation}
    </div>
  );
}
