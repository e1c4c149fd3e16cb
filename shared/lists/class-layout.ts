// Finds the names in a class list's grid: its separator, its titles and header, and the columns that make a name.
import { hasLetter } from "../game/letters.ts";
import { isComment, MARKER } from "./layout.ts";
import { separatorOf, share, splitCells, trimEdges } from "./splitting.ts";
import { type Grid, MAX_COLUMNS, type Row, type Skipped } from "./types.ts";

export interface OrderOptions {
  /** What two parts with no header are: "John, Smith", "Smith, John" or two people. */
  order?: "first-last" | "last-first" | "apart";
}

export interface Person {
  line: number;
  name: string;
}

export interface NameLayout extends OrderOptions {
  people: Person[];
  skipped: Skipped[];
  header?: Split;
  /** The columns that make a name, in its order, and the others that have something in them. */
  columns: number[];
  ignored: number[];
  /** Another order is as likely. */
  isGuess?: boolean;
}

type Split = Row & { cells: string[] };
type Columns = Pick<NameLayout, "columns" | "order" | "isGuess">;

const MOST_TITLES = 20;

/** What a header calls each column, without accents. A bare "name" is whichever part has no column of its own. */
const HEADINGS = {
  first:
    /^(first|given|christian|fore) ?(names?)?$|^(fname|vornamen?|rufname|prenoms?|nombres|voornaam|roepnaam|fornamn|fornavn|etunimi|imie|имя|名)$/,
  last: /^(last|family|sur) ?(names?)?$|^(lname|nachname|familienname|nom de famille|((primer|segundo) )?apellidos?( \w+)?|cognome|sobrenome|apelido|achternaam|efternamn|e[ft]ternavn|sukunimi|nazwisko|фамилия|姓)$/,
  particle: /^(tussenvoegsels?|voorvoegsels?)$/,
  name: /^(names?|namen|noms?|nombre|nomes?|naam|namn|navn|nimi)$/,
  whole:
    /^((full|display|real) ?names?|(student|pupil|learner|member|player|participant)s?( ?names?)?|child|children|name of \w+|(last|first|sur) ?(name)? (and )?(last|first|fore) ?(name)?|schuler(in|innen| in| innen)?|eleves?|nom (et )?prenom|nom complet|prenom (et )?nom|(alumn|alun|alunn)[oaie]s?( a)?|estudiantes?|nom(br)?e completo|nombre y apellidos?|apellidos? y nombres?|leerling(en)?|imie i nazwisko|фио|ученик|姓名|氏名|名前|이름)$/,
  other: /^(e ?mail( address)?|id|no|nr|number|class|form|year|grade|gender|user ?name|date of birth|dob)$/,
};
type Heading = keyof typeof HEADINGS;

const TITLE =
  /(^|\s)(class|classe|clase|klasse|klas|turma|year|grade|period|room|team|group|groupe|grupo|roster|register|(klassen|schüler|namens)?liste?|lista)(?!\p{L})/iu;
const TOTAL = /^\W*((total|count|summe|gesamt|anzahl)[^\d]{0,20}\d|points possible)/i;
const ADDRESS = / ?[<(][^\s<>()@]{1,100}@[^\s<>()]{1,100}[>)]|\b [\w.+-]{1,100}@[\w.-]{1,100}$/g;
const ALSO_A_NAME = /^(child|first|last|given|christian|fore|sur|no|nimi)$/i;
const NOT_A_NAME = /[@\d/]|^([mfwdx]|male|female|boy|girl|yes|no|true|false)$/i;
const NUMBERING = /^\s*\d{1,4}(?: ?[-–:] | )(?=\s*\p{L})/u;
const SUFFIX = /^(jr|sr|ii|iii|iv)\.?$/i;

function headingOf(cell: string): Heading | undefined {
  const plain = cell
    .slice(0, 60)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}|['’]s\b|\(.*\)/gu, "");
  const words = plain.replace(/[^\p{L}\d]+/gu, " ").trim();
  const part = words.replace(/^(student|pupil|child|legal)s? (legal )?| (de l eleve|del alumno|do aluno)$/g, "");
  return (Object.keys(HEADINGS) as Heading[]).find((role) => HEADINGS[role].test(words) || HEADINGS[role].test(part));
}

/** A comma comes last, since "Smith, John" may be one cell. */
function separatorFor(rows: readonly Row[]): string | undefined {
  const table = rows.slice(Math.min(3, Math.floor(rows.length / 3)));
  const splits = (separator: string | undefined): boolean =>
    [table, rows].some((some) => share(some, ({ text }) => splitCells(text, separator).length > 1) > 0.5);
  return ["\t", ";", "|", ",", "，", "、", separatorOf(table)].find(splits);
}

/** Without bullets, numbering and the address that a mail program puts after a name. */
function splitRows({ rows, separator: own }: Grid & { rows: Row[] }): Split[] {
  const isNumbered = share(rows, ({ text }) => NUMBERING.test(text)) > 0.5;
  const bare = rows.map((row) => {
    const text = row.text.replace(ADDRESS, "");
    // In a sheet the numbers are a column, which the header counts.
    return { ...row, text: own ? text : text.replace(isNumbered ? NUMBERING : "", "").replace(MARKER, "") };
  });
  const separator = own ?? separatorFor(bare);
  // In a CSV file that has no space after its commas, a row that is too wide has "Smith, John" without its quotes.
  const tight = bare.filter(({ text }) => separator === "," && /,[^ ,]/.test(text));
  const widths = new Set(tight.flatMap(({ text }) => (text.includes(", ") ? [] : splitCells(text, ",").length)));
  return bare.map((row) => {
    const plain = row.cells ?? splitCells(row.text, separator);
    const isWide = !row.cells && tight.length > 0.8 * bare.length && !widths.has(plain.length);
    const cells = isWide ? splitCells(row.text.replace(/, (?!")/g, "\0"), ",") : plain;
    return { ...row, cells: cells.map((cell) => cell.replaceAll("\0", ", ").replace(MARKER, "").trim()) };
  });
}

/** A header in another language is known by its words above a column of numbers or addresses. */
function headerIn(rows: readonly Split[]): Split | undefined {
  const known = rows.slice(0, MOST_TITLES).find(({ cells }, at) => {
    const found = cells.filter((cell) => headingOf(cell));
    return found.length > 1 || found.some((cell) => !ALSO_A_NAME.test(cell) || (at === 0 && cells.length === 1));
  });
  const [top, ...below] = rows;
  const headsData = (cell: string, at: number): boolean =>
    isNameLike(cell) && share(below, ({ cells }) => /^[\d./-]+$|@/.test(cells[at] ?? "")) === 1;
  return known ?? (top && top.cells.filter(Boolean).length > 1 && top.cells.some(headsData) ? top : undefined);
}

function headedColumns(headings: readonly (Heading | undefined)[]): number[] {
  const all = (role: Heading): number[] => headings.flatMap((its, at) => (its === role ? at : []));
  const [name, whole] = [all("name").slice(0, 1), all("whole").slice(0, 1)];
  const [first, last] = [all("first").slice(0, 1), all("last").slice(0, 2)];
  const choices = [[first, last], [first, name], [name, last], [name], [whole], [first], [last]];
  const [given = [], family] = choices.find((parts) => parts.every((part) => part.length > 0)) ?? [];
  return family ? [...given, ...all("particle"), ...family] : given;
}

function isNameLike(cell: string): boolean {
  return hasLetter(cell) && !NOT_A_NAME.test(cell);
}

/** Names have no digits and differ from row to row, unlike a class, an address or "F". */
function guessedColumns(rows: readonly Split[], filled: number[], given: OrderOptions["order"]): Columns {
  const cellsIn = (at: number): string[] => rows.flatMap(({ cells }) => cells[at] || []);
  const isVaried = (at: number): boolean => cellsIn(at).length < 8 || new Set(cellsIn(at)).size > 3;
  const likely = filled.filter((at) => share(cellsIn(at), isNameLike) > 0.5 && isVaried(at));
  const [first = filled.find((at) => cellsIn(at).some(hasLetter)) ?? 0, second] = likely;
  if (second === undefined) return { columns: [first] };

  const isWhole = (at: number): boolean => share(cellsIn(at), (cell) => /\S[ ,]+\S/.test(cell)) > 0.8;
  const parted = rows.filter(({ cells }) => cells[second]);
  const isTyped = share(parted, ({ text }) => /[,;] |[，、]/.test(text) && !text.includes("\t")) > 0.5;
  const areWhole = isWhole(first) && isWhole(second);
  const isLong = share(rows, ({ cells }) => cells.filter(isNameLike).length > 2) > 0.3;
  const isRun = rows.length === 1 ? isLong || areWhole : isLong && isTyped;
  if (!given && !isRun && isWhole(first) && (!isTyped || cellsIn(first).some((cell) => cell.includes(","))))
    return { columns: [first], isGuess: areWhole };
  const order = given ?? (isRun ? "apart" : isTyped ? "last-first" : "first-last");
  const isSure = isRun ? rows.length === 1 && isLong : isTyped && rows.length > 1 && !areWhole;
  const isGuess = !!given || !isSure;
  return {
    order,
    isGuess,
    columns: { apart: likely, "last-first": [second, first], "first-last": [first, second] }[order],
  };
}

/** "Smith, John" is John Smith, and so is "John Smith, Jr." with its suffix. */
function turned(cell: string): string {
  const parts = cell.split(",").flatMap((part) => part.trim() || []);
  const names = parts.filter((part) => !SUFFIX.test(part));
  return names.length > 2 ? cell : [...names.reverse(), ...parts.filter((part) => SUFFIX.test(part))].join(" ");
}

function isTitle({ text, cells }: Split, below: readonly Split[]): boolean {
  const width = (some: string[]): number => some.filter(Boolean).length;
  if (width(cells) === 1 && share(below, (row) => width(row.cells) > 2) > 0.8) return true;
  const namesClass = (line: string): boolean => TITLE.test(line) || /^\d+\p{L}|\b20\d\d\b/u.test(line);
  return width(cells) <= 2 && below.length > 0 && namesClass(text) && share(below, (row) => namesClass(row.text)) < 0.5;
}

export function nameLayout(grid: Grid & { rows: Row[] }, { order: given }: OrderOptions): NameLayout {
  const skipped: Skipped[] = [];
  function without<T extends Row>(rows: T[], why: (row: T, at: number) => string | false | undefined): T[] {
    return rows.filter((row, at) => {
      const reason = why(row, at);
      if (reason) skipped.push({ line: row.line, text: trimEdges(row.text), reason });
      return !reason;
    });
  }

  const typed = without(grid.rows, (row) => row.skip ?? (isComment(row) && "a heading or comment"));
  const split = splitRows({ ...grid, rows: typed });
  const header = grid.names ? { line: 0, text: "", cells: grid.names } : headerIn(split);
  const firstName = split.findIndex((row, at) => at >= MOST_TITLES || !isTitle(row, split.slice(at + 1)));
  const rows = without(split, ({ line, text, cells }, at) => {
    if (text === header?.text) return "the header";
    if (header ? line < header.line : at < firstName) return "a title";
    return TOTAL.test(text) ? "a total" : !cells.some(hasLetter) && "no name";
  });

  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const places = Array.from(
    { length: Math.min(width, rows.length > 1 ? MAX_COLUMNS : 10 * MAX_COLUMNS) },
    (_, at) => at,
  );
  const filled = places.filter((at) => rows.some(({ cells }) => cells[at]));
  // A header of one cell does not describe rows of several, such as "Smith, John".
  const headed = header && (header.cells.length > 1 || width === 1) ? headedColumns(header.cells.map(headingOf)) : [];
  const { columns, order, isGuess }: Columns =
    headed.length > 0 ? { columns: headed } : guessedColumns(rows, filled, given);

  function namesIn({ cells }: Split): string[] {
    const parts = columns.flatMap((at) => cells[at] || []);
    if (order === "apart") return parts.map(turned);
    if (parts.length === 0) return [];
    return [order === "last-first" ? turned(parts.reverse().join()) : parts.map(turned).join(" ")];
  }
  const named = without(rows, (row) => namesIn(row).length === 0 && "no name");
  return {
    people: named.flatMap((row) => namesIn(row).map((name) => ({ line: row.line, name }))),
    skipped: skipped.sort((a, b) => a.line - b.line),
    header: grid.names ? undefined : header,
    ...{ columns, order, isGuess },
    ignored: filled.filter((at) => !columns.includes(at)),
  };
}
