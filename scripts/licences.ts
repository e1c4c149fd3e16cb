import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The licence of each package that these bundled files come from, which a bundle must carry with it. */
export function licencesOf(files: readonly string[]): string {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const texts = [...folders].sort().map((folder) => {
    const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    if (!licence) throw new Error(`${folder} is bundled and has no licence file.`);
    return `${folder.replace(/^.*node_modules\//, "")}\n\n${readFileSync(join(folder, licence), "utf8")}`;
  });
  return texts.join("\n----\n\n");
}
