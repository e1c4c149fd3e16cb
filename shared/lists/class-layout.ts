// Guesses a class list's layout: its separator, its titles and header, the columns that make a name, and who is no pupil.
import { hasLetter } from "../game/letters.ts";
import { cellsAt, columnsGiven } from "./columns.ts";
import { type BodyRow, MARKER, type Sample } from "./layout.ts";
import { separatorOf, share, splitCells } from "./splitting.ts";
import type { ReadOptions, Row } from "./types.ts";
import { quoted } from "./wording.ts";

const MOST_TITLES = 20;

/** What a header calls each column, without accents. A bare "name" is whichever part has no column of its own. */
const HEADINGS = {
  first:
    /^(first|given|christian|fore) ?(names?)?$|^(fname|vornamen?|rufname|prenoms?|nombres|primer nombre|voornaam|roepnaam|fornamn|fornavn|etunimi|imie|имя|名)$/,
  last: /^(last|family|sur) ?(names?)?$|^(lname|l[ao]ng ?name|nachname|familienname|nom de famille|((primer|segundo) )?apellidos?( \w+)?|cognome|sobrenome|apelido|achternaam|efternamn|e[ft]ternavn|sukunimi|nazwisko|фамилия|姓)$/,
  particle: /^(tussenvoegsels?|voorvoegsels?)$/,
  name: /^(names?|namen|noms?|nombre|nomes?|naam|namn|navn|nimi)$/,
  whole:
    /^((full|display|real) ?names?|(student|pupil|learner|member|player|participant)s?( ?names?)?|child|children|name of \w+|(last|first|sur) ?(name)? (and )?(last|first|fore) ?(name)?|schuler(in|innen| in| innen)?|eleves?|nom (et )?prenom|nom complet|prenom (et )?nom|(alumn|alun|alunn)[oaie]s?( a)?|estudiantes?|nom(br)?e completo|nombre y apellidos?|apellidos? y nombres?|leerling(en)?|cognome e nome|imie i nazwisko|фио|ученик|姓名|氏名|名前|이름|성명|الاسم|اسم الطالب)$/,
  other: /^(e ?mail( address)?|id|no|nr|number|class|form|year|grade|gender|user ?name|date of birth|dob)$/,
};
const WHOSE = /^(stu(dent)?|pupil|child|legal|preferred|schue?ler)s? ?(legal )?| ((de l )?eleve|del alumno|do aluno)$/g;
type Heading = keyof typeof HEADINGS;

const TITLE =
  /(^|\s)(class|classe|clase|klasse|klas(?= ?\d)|turma|year|grade|period|room|team|group|groupe|grupo|roster|register|(klassen|schüler|namens)?liste?|lista)(?!\p{L})/iu;
const PUPIL =
  /^(student(e|enrol+ment)?|pupil|learner|attendee|(schüler|teilnehmer)(\W*in)?|élève|étudiante?|alumn[oa]|estudi?ante|alun[oa]|leerling)$/i;
const ADULT_OR_PART = /^(boys|girls|jungen|mädchen|garçons|filles)$|^(mrs?|ms|miss|mme|herr|frau)\.? |^\d+ /i;
/** As in "Teacher: Mr Fox" or "Table 1: Ann, Bo". */
const LABEL = /^[^:,;|\t]{1,30}:(?!\d) */;
const GONE = /^((to ?be ?)?deleted|inactive|withdrawn|dropped|suspended|archived|transfer(red|id[oa])|organi[sz]er)$/i;
const TEST_ACCOUNT = /(^|[ _])(test|demo|sample|preview) ?(student|user|pupil|account)|^student,? (test|demo)$/i;
const LOGIN = /^[a-z][a-z._]*$|\d|^\p{L}{3,}\p{Ll}\p{Lu}\p{L}{1,2}$/u;
const ADDRESS =
  / ?[<(][^\s<>()@]{1,100}@[^\s<>()]{1,100}[>)]|\b [\w.+-]{1,100}@[\w.-]{1,100}$| \((\w{2,4}\/\w{2,4}(\/\w{2,6})?|guest)\)/gi;
const ALSO_A_NAME = /^(child|first|last|given|christian|fore|sur|no|nimi)$/i;
const NOT_A_NAME = /[@\d/]|^([mfwdx]|male|female|boy|girl|yes|no|true|false)$/i;
const NUMBERING = /^\s*#?\d{1,4}(?: ?[-–:] | )(?=\s*\p{L})/u;
const SUFFIX = /,? (Jr|Sr|JR|SR|jr|sr|II|III|IV)\b\.?(?=,|$)/;

function headingOf(cell: string): Heading | undefined {
  const plain = cell
    .slice(0, 60)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}|['’]s\b|\(.*\)|\[.*\]/gu, "");
  const words = plain.replace(/[^\p{L}\d]+/gu, " ").trim();
  const part = words.replace(WHOSE, "");
  return (Object.keys(HEADINGS) as Heading[]).find((role) => HEADINGS[role].test(words) || HEADINGS[role].test(part));
}

/** A comma comes last, since "Smith, John" may be one cell. */
function separatorFor(rows: readonly Row[]): string | undefined {
  const table = rows.slice(Math.min(3, Math.floor(rows.length / 3)));
  const splits = (separator: string | undefined): boolean =>
    [table, rows].some((some) => share(some, ({ text }) => splitCells(text, separator).length > 1) > 0.5);
  return ["\t", ";", "|", ",", "，", "、", separatorOf(table)].find(splits);
}

/** Without bullets, numbering, and the address or pronouns that a program puts after a name. */
export function splitRows(rows: readonly Row[], own?: string): BodyRow[] {
  const isNumbered = share(rows, ({ text }) => NUMBERING.test(text)) > 0.5;
  const isLabelled = share(rows, ({ text }) => LABEL.test(text) && /: [^,\d]{1,40}, \D/.test(text)) > 0.5;
  const bare = rows.map((row) => {
    const text = row.text
      .replace(isLabelled ? LABEL : "", "")
      .replace(ADDRESS, "")
      .replace(SUFFIX, (suffix) => suffix.replace(",", ""));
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
export function headerIn(rows: Sample, { header }: ReadOptions): BodyRow | undefined {
  const known = rows.slice(0, MOST_TITLES).find(({ text, cells }, at) => {
    const found = cells.filter((cell) => headingOf(cell));
    // "Students" above a wide table is its title.
    const isTitle = LABEL.test(text) || (widthOf(cells) === 1 && widthOf(rows[at + 1]?.cells) > 2);
    const isSure = (cell: string): boolean => !ALSO_A_NAME.test(cell) || (at === 0 && cells.length === 1);
    return found.length > 1 || (!isTitle && found.some(isSure));
  });
  const [top, ...below] = rows;
  const headsData = (cell: string, at: number): boolean =>
    isNameLike(cell) && share(below, ({ cells }) => /[\d@]/.test(cells[at] ?? "")) === 1;
  const isLikely = below.length > 0 && widthOf(top?.cells) > 1 && top?.cells.some(headsData);
  return header === false ? undefined : (known ?? (header || isLikely ? top : undefined));
}

function widthOf(cells: readonly string[] = []): number {
  return cells.filter(Boolean).length;
}

export function isNameLike(cell: string): boolean {
  return hasLetter(cell) && !NOT_A_NAME.test(cell);
}

/** The columns that the header names, and then other choices if it leaves any. `likely` are those that look like names. */
function headedColumns(header: string[], rows: Sample, likely: number[]): number[][] | undefined {
  const all = (role: Heading): number[] => header.flatMap((cell, at) => (headingOf(cell) === role ? at : []));
  const surnames = /apellido/i.test(header.join()) ? 2 : 1;
  const [first, last, whole] = [all("first").slice(0, 1), all("last").slice(0, surnames), all("whole").slice(0, 1)];
  // A bare "name" may be a login, or have the other part in it.
  const isLogin = (at: number): boolean => share(cellsAt(rows, at), (cell) => LOGIN.test(cell)) > 0.5;
  const name = [all("name").find((at) => !isLogin(at)) ?? []].flat();
  const choices = [[first, last], [first, name], [name, last], [name], [whole], [first], [last]];
  const [given = [], family = []] = choices.find((parts) => parts.every((part) => part.length > 0)) ?? [];
  const columns = family.length > 0 ? [...given, ...all("particle"), ...family] : given;
  if (header[last[0] ?? -1] === "姓") columns.reverse();
  const holdsAll = (at: number): boolean =>
    share(rows, ({ cells }) => / /.test(cells[at] ?? "") && columns.every((n) => cells[at]?.includes(cells[n] ?? ""))) >
    0.8;
  const unknown = likely.filter((at) => !headingOf(header[at] ?? "")).slice(0, 3);
  if (family.length === 0 && (given === first || given === last))
    return [columns, ...unknown.map((at) => (given === first ? [...first, at] : [at, ...given]))];
  // Where the name is missing and another column has one, that may be the right column.
  const unnamed = rows.filter(({ cells }) => !columns.some((at) => cells[at]));
  const fuller = unknown.filter((at) => cellsAt(unnamed, at).some(isNameLike)).map((at) => [at]);
  return columns.length > 0 ? [columns.some(holdsAll) ? [columns.find(holdsAll) ?? 0] : columns, ...fuller] : undefined;
}

/** The likeliest columns, and then other choices if those are nearly as likely. */
function guessedColumns(rows: Sample, [first = 0, second, third]: number[]): number[][] {
  if (second === undefined) return [[first]];
  const isWhole = (at: number): boolean => share(cellsAt(rows, at), (cell) => /\S[ ,]+\S/.test(cell)) > 0.8;
  const parted = rows.filter(({ cells }) => cells[second]);
  const isTyped = share(parted, ({ text }) => /[,;] |[，、]/.test(text) && !text.includes("\t")) > 0.5;
  const areWhole = isWhole(first) && isWhole(second);
  const isLong = share(rows, ({ cells }) => cells.filter(isNameLike).length > 2) > 0.3;
  const asWritten = [first, second];
  const turned = [second, first];
  if (rows.length === 1 && isLong) return [[]];
  if (rows.length === 1 ? areWhole : isLong && isTyped) return [[], asWritten, turned];
  if (isWhole(first) && (!isTyped || cellsAt(rows, first).some((cell) => cell.includes(","))))
    return areWhole ? [[first], [second], []] : [[first]];
  if (!isTyped) return [asWritten, turned, []];
  return rows.length > 1 && !areWhole && third === undefined ? [turned] : [turned, asWritten, []];
}

/** "Smith, John" is John Smith, and a suffix such as "Jr." goes last. */
export function nameOf(cells: readonly string[]): string {
  const parts = cells.flatMap((cell) => {
    const names = cell.replace(SUFFIX, "").match(/[^, ][^,]*/g) ?? [];
    return names.length > 2 ? cell : names.reverse();
  });
  return parts.join(" ") + cells.map((cell) => SUFFIX.exec(cell)?.[0].replace(",", "") ?? "").join("");
}

/** Why each row of a school's export may be no pupil's, if it may. `others` are the columns that hold no name. */
export function strangers(rows: Sample, columns: number[], others: number[]): (string | false)[] {
  const role = others.find((at) => cellsAt(rows, at).some((cell) => PUPIL.test(cell)));
  const key = others.find((at) => cellsAt(rows, at).some((cell) => cell.includes("@"))) ?? others[0] ?? 0;
  const names = rows.map(({ cells }) => nameOf(columns.map((at) => cells[at] ?? "")));
  // A pupil has an address, a number, a whole name or a class. A note above or below the table has none of them.
  const isFull = rows.map(({ cells }, at) => {
    const above = rows[at - 1]?.cells ?? [];
    const isInClass = above[key] && others.some((n) => cells[n] === above[n] && hasLetter(cells[n] ?? ""));
    return !!(cells[key] || isInClass) || (/ /.test(names[at] ?? "") && columns.every((n) => cells[n]));
  });
  const odd = names.map((name, at) => LABEL.test(rows[at]?.text ?? "") || TITLE.test(name) || ADULT_OR_PART.test(name));
  const areFewOdd = share(odd, Boolean) <= 0.5;
  const isTable = others.length > 1 && share(isFull, Boolean) >= 0.5;
  const next = rows.findIndex(({ cells }, at) => headingOf(names[at] ?? "") && cells.filter(headingOf).length > 1);
  return rows.map(({ cells }, at) => {
    const mark = others.find((n) => (n === role ? !PUPIL.test(cells[n] || "pupil") : GONE.test(cells[n] ?? "")));
    if (at === next || (next > 0 && at >= (cells[key] ? next : next - 1))) return "in a second table";
    if (mark !== undefined) return `marked ${quoted(cells[mark])}`;
    if (TEST_ACCOUNT.test(names[at] ?? "")) return "a test account";
    const isOutside = isTable && (at < isFull.indexOf(true) || at > isFull.lastIndexOf(true));
    return (isOutside || (areFewOdd && !!odd[at])) && "unlike the other rows";
  });
}

/** The line of the first row that is no title. */
export function firstLineOf(rows: Sample): number {
  const namesClass = ({ text }: Row): boolean => TITLE.test(text) || /^\d+\p{L}|\b20\d\d\b/u.test(text);
  const isTitle = (row: BodyRow, below: Sample): boolean =>
    (widthOf(row.cells) === 1 && share(below, ({ cells }) => widthOf(cells) > 2) > 0.8) ||
    (widthOf(row.cells) <= 2 && below.length > 0 && namesClass(row) && share(below, namesClass) < 0.5);
  return rows.find((row, at) => at >= MOST_TITLES || !isTitle(row, rows.slice(at + 1)))?.line ?? 0;
}

/** The columns that make a name, in its order, and then any other choices. With no columns, every cell is a name. */
export function nameColumns(rows: Sample, names: string[], filled: number[], given?: string): number[][] {
  if (given !== undefined) return given === "all" ? [] : [columnsGiven("--name-column", given, rows, names)];
  const most = (at: number, test: (cell: string) => boolean): boolean => share(cellsAt(rows, at), test) > 0.5;
  // Names have no digits and differ from row to row, unlike a class, an address or "F". Logins have no capitals.
  const isVaried = (cells: string[]): boolean => cells.length < 8 || new Set(cells).size > 3;
  const likely = filled.filter((at) => most(at, isNameLike) && isVaried(cellsAt(rows, at)));
  const proper = likely.filter((at) => !most(at, (cell) => LOGIN.test(cell) || PUPIL.test(cell)));
  const lettered = filled.filter((at) => most(at, hasLetter)).slice(0, 1);
  const best = [proper, likely].find((some) => some.length > 0) ?? lettered;
  return headedColumns(names, rows, proper) ?? guessedColumns(rows, best);
}
