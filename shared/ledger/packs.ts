import type { PackWords } from "../api/admin.ts";
import { Refusal } from "../api/errors.ts";
import type { PackSummary } from "../api/responses.ts";
import { byDifficulty, type Difficulty } from "../game/difficulty.ts";
import type { BuiltInPacks, Pack } from "../words/pack.ts";
import { insert, type Sql } from "./sql.ts";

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
    const added = this.sql.query<{ name: string } & Record<Difficulty, number>>("SELECT * FROM packs ORDER BY name");
    return [
      ...[...this.builtIn].map(([name, pack]) => summaryOf(name, pack)),
      ...added.map(({ name, ...counts }) => ({ name, counts })),
    ];
  }

  get(name: string): Pack {
    const builtIn = this.builtIn.get(name);
    if (builtIn) return builtIn;
    if (this.#lastUsed?.name !== name) this.#lastUsed = { name, pack: packOf(this.addedWords(name)) };
    return this.#lastUsed.pack;
  }

  addedWords(name: string): PackWords {
    const parts = this.sql.query<{ words: string }>("SELECT words FROM packParts WHERE pack = ? ORDER BY part", name);
    if (parts.length === 0) throw this.missing(name);
    return parts.flatMap((part) => JSON.parse(part.words) as PackWords);
  }

  put(name: string, words: PackWords): PackSummary {
    this.drop(name);
    const summary = summaryOf(name, packOf(words));
    insert(this.sql, "packs", { name, ...summary.counts });
    for (let part = 0; part * WORDS_A_PART < words.length; part++) {
      const slice = words.slice(part * WORDS_A_PART, (part + 1) * WORDS_A_PART);
      insert(this.sql, "packParts", { pack: name, part, words: JSON.stringify(slice) });
    }
    return summary;
  }

  remove(name: string): void {
    if (!this.drop(name)) throw this.missing(name);
  }

  clear(): void {
    this.#lastUsed = undefined;
    for (const table of ["packs", "packParts"]) this.sql.query(`DELETE FROM ${table}`);
  }

  private drop(name: string): boolean {
    if (this.builtIn.has(name)) throw new Refusal("bad_request", `The pack ${name} is built in and cannot be changed.`);
    this.#lastUsed = undefined;
    this.sql.query("DELETE FROM packParts WHERE pack = ?", name);
    return this.sql.query("DELETE FROM packs WHERE name = ? RETURNING 1", name).length > 0;
  }

  private missing(name: string): Refusal {
    const names = this.summaries().map((pack) => pack.name);
    return new Refusal("not_found", `There is no pack called ${name}. The packs are ${names.join(", ")}.`);
  }
}

function packOf(words: PackWords): Pack {
  return byDifficulty((list) => words.filter(({ difficulty }) => difficulty === list));
}

function summaryOf(name: string, pack: Pack): PackSummary {
  return { name, counts: byDifficulty((list) => pack[list].length) };
}
