// A contest's new words, from a file or from respellings, with what they would do to its marks.

import {
  type ContestEdit,
  type ContestReport,
  entryOf,
  MAX_CONTEST_WORDS,
  type StoredEntry,
} from "../../shared/api/contests.ts";
import { lowerCased } from "../../shared/game/letters.ts";
import type { ReadOptions } from "../../shared/lists/types.ts";
import { editEffect, editEffectLines, likelyRespellings } from "../../shared/messages/hosting.ts";
import { Failure, WrongCall } from "../errors.ts";
import { readWordsToShare } from "../play/word-sources.ts";
import { choose, confirm } from "../terminal/questions.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { listOptionsIn } from "./arguments.ts";
import { storedEntries } from "./lists.ts";

type Words = NonNullable<ContestEdit["words"]>;

export interface WordsOptions extends ReadOptions {
  words?: string;
  /** Each old spelling, followed by its new one. */
  respell?: string[];
}

/** Says what the new words would do. Points are never taken away without a yes. */
export async function confirmedWords(terminal: Terminal, report: ContestReport, options: WordsOptions): Promise<Words> {
  const { words: path, respell = [] } = options;
  const { language } = report.terms;
  if (options.language && options.language !== language)
    throw new WrongCall("A contest keeps its language. For another, make a new contest.");
  if (respell.length % 2 > 0)
    throw new WrongCall('--respell takes the old spelling and the new. Quote a phrase: "el arbol" "el árbol"');
  // A word that is written as before keeps the answers that it has, which the host may have changed on the page.
  const known = options.literal ? undefined : report.words.map(entryOf);
  const reading = { ...listOptionsIn(options), language, known };
  const given = path === undefined ? undefined : await readWordsToShare(terminal, path, reading, MAX_CONTEST_WORDS);
  let words: Words = given ? storedEntries(given) : report.words.map(entryOf);
  const pairUp = (was: string, word: string): Words =>
    words.map((each) => (each.word === word ? { ...each, was } : each));

  for (let at = 0; at < respell.length; at += 2) {
    const [old = "", typed = ""] = respell.slice(at);
    const entry = await respelled(report, old, typed);
    if (given && !words.some(({ word }) => word === entry.word)) throw new Failure(`${path} does not have ${typed}.`);
    words = given ? pairUp(entry.was, entry.word) : words.map((each) => (each.word === entry.was ? entry : each));
  }
  // Only the host can tell a correction from another word, so --yes does not answer this.
  for (const { was, word } of likelyRespellings(editEffect(report, words))) {
    const question = `Is "${word}" the right spelling of "${was}", so that its marks are kept? [Y/n]`;
    if (terminal.flags.yes || !terminal.canAsk)
      terminal.note(`If "${word}" only corrects "${was}", keep its marks with: --respell "${was}" "${word}"`);
    else if ((await choose(terminal, question, ["yes", "no"], "yes")) === "yes") words = pairUp(was, word);
  }
  const effect = editEffect(report, words);
  terminal.note(...editEffectLines(effect));
  if (terminal.canAsk || effect.losers.length > 0) await confirm(terminal, "Change the words?");
  return words;
}

/** A word with its new spelling. It keeps its clue and its notation, so "(to) recieve" becomes "(to) receive". */
async function respelled(
  { code, words, terms }: ContestReport,
  old: string,
  typed: string,
): Promise<StoredEntry & { was: string }> {
  const { language } = terms;
  const folded = (text: string): string => lowerCased(text.normalize("NFC").trim(), language);
  const entry = words.find(({ word, written = word }) => [word, folded(written)].includes(folded(old)));
  if (!entry) throw new Failure(`${terms.title} has no word "${old}". To see its words: hangman contest words ${code}`);
  const { word: was, written = was, also = [], clue } = entry;
  const { readWordList } = await import("../../shared/lists/read.ts");
  const reading = { language, header: false, separator: "none", literal: /[()[\]/,]/.test(was) };
  const read = async (text: string): Promise<StoredEntry[]> => storedEntries(await readWordList(text, reading));
  const keepsNotation = folded(old) === was && written.includes(was) && !/[(/]/.test(typed);
  const [[before], [after, second]] = await Promise.all([
    read(written),
    read(keepsNotation ? written.replace(was, () => typed) : typed),
  ]);
  if (!after || second) throw new WrongCall(`"${typed}" is not a word that can be played.`);
  const addedByHand = also.filter((form) => !before?.also?.includes(form));
  const forms = [...new Set([...(after.also ?? []), ...addedByHand])].filter((form) => form !== after.word);
  return { ...after, also: forms.length > 0 ? forms : undefined, clue, was };
}
