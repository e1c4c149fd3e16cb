import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { BuiltInPacks, Entry, Pack } from "../../shared/words/pack.ts";

/** Reads a file of the review's dictionary, which the build puts among the packs. */
export function dictionaryIn(folder: string): (file: string) => Promise<string> {
  return async (file) => readFileSync(join(folder, file), "utf8");
}

/** The packs as the build wrote them. A list is read only when it is used, since most games need one. */
export function builtInPacksIn(folder: string): BuiltInPacks {
  const files = new Map<string, unknown>();
  function read<T>(name: string): T {
    if (!files.has(name)) files.set(name, JSON.parse(readFileSync(join(folder, `${name}.json`), "utf8")));
    return files.get(name) as T;
  }
  const packOf = (name: string, language?: string): Pack => ({
    language,
    get easy() {
      return read<Entry[]>(`${name}-easy`);
    },
    get medium() {
      return read<Entry[]>(`${name}-medium`);
    },
    get hard() {
      return read<Entry[]>(`${name}-hard`);
    },
  });
  return new Map(
    read<{ name: string; language?: string }[]>("index").map(({ name, language }) => [name, packOf(name, language)]),
  );
}
