import type { PackRequest } from "../api/admin.ts";
import { Refusal } from "../api/errors.ts";
import type { PackSummary } from "../api/responses.ts";
import { insert, type Sql } from "../base/sql.ts";
import { byDifficulty, type Difficulty } from "../game/difficulty.ts";
import { type BuiltInPacks, FIXED_PACKS, type Pack } from "../words/pack.ts";

type PackRow = { name: string; language: string | null } & Record<Difficulty, number>;

const WORDS_A_PART = 1000;

/** The packs that ship with the game, and those that the operator added. */
export class Packs {
  /** Parsing a large pack takes longer than the rest of a pick, and a class plays one pack at a time. */
  #lastUsed: { name: string; pack: Pack } | undefined;

  constructor(
    private readonly sql: Sql,
    private readonly builtIn: BuiltInPacks,
  ) {}

  summaries(): PackSummary[] {
    const all = new Map([...this.builtIn].map(([name, pack]) => [name, summaryOf(name, pack)]));
    for (const { name, language, ...counts } of this.sql.query<PackRow>("SELECT * FROM packs ORDER BY name")) {
      all.set(name, { name, counts, added: true, ...(language && { language }) });
    }
    return [...all.values()];
  }

  get(name: string): Pack {
    if (this.#lastUsed?.name === name) return this.#lastUsed.pack;
    const builtIn = this.builtIn.get(name);
    if (builtIn && (FIXED_PACKS.includes(name) || !this.rowOf(name))) return builtIn;
    this.#lastUsed = { name, pack: packOf(this.added(name)) };
    return this.#lastUsed.pack;
  }

  added(name: string): PackRequest {
    const row = this.rowOf(name);
    if (!row) throw this.missing(name);
    const parts = this.sql.query<{ words: string }>("SELECT words FROM packParts WHERE pack = ? ORDER BY part", name);
    const words = parts.flatMap((part) => JSON.parse(part.words) as PackRequest["words"]);
    return { words, language: row.language ?? undefined };
  }

  put(name: string, { words, language }: PackRequest): PackSummary {
    if (FIXED_PACKS.includes(name)) throw builtInRefusal(name);
    this.drop(name);
    const summary = summaryOf(name, packOf({ words, language }));
    insert(this.sql, "packs", { name, ...summary.counts, language: language ?? null });
    for (let part = 0; part * WORDS_A_PART < words.length; part++) {
      const slice = words.slice(part * WORDS_A_PART, (part + 1) * WORDS_A_PART);
      insert(this.sql, "packParts", { pack: name, part, words: JSON.stringify(slice) });
    }
    return summary;
  }

  remove(name: string): void {
    if (!this.drop(name)) throw this.builtIn.has(name) ? builtInRefusal(name) : this.missing(name);
  }

  clear(): void {
    this.#lastUsed = undefined;
    for (const table of ["packs", "packParts"]) this.sql.query(`DELETE FROM ${table}`);
  }

  private rowOf(name: string): PackRow | undefined {
    return this.sql.query<PackRow>("SELECT * FROM packs WHERE name = ?", name)[0];
  }

  private drop(name: string): boolean {
    this.#lastUsed = undefined;
    this.sql.query("DELETE FROM packParts WHERE pack = ?", name);
    return this.sql.query("DELETE FROM packs WHERE name = ? RETURNING 1", name).length > 0;
  }

  private missing(name: string): Refusal {
    const names = this.summaries().map((pack) => pack.name);
    return new Refusal("not_found", `There is no pack called ${name}. The packs are ${names.join(", ")}.`).because(
      "no-words",
    );
  }
}

function builtInRefusal(name: string): Refusal {
  return new Refusal("bad_request", `The pack ${name} is built in and cannot be changed.`);
}

function packOf({ words, language }: PackRequest): Pack {
  return { ...byDifficulty((list) => words.filter(({ difficulty }) => difficulty === list)), language };
}

function summaryOf(name: string, pack: Pack): PackSummary {
  return { name, counts: byDifficulty((list) => pack[list].length), ...(pack.language && { language: pack.language }) };
}
