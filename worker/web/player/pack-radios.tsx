import type { JSX } from "preact";
import * as api from "../../../shared/api/routes.ts";
import { t } from "../../../shared/catalogues/current.ts";
import { DEFAULT_PACK } from "../../../shared/words/pack.ts";
import { Loaded } from "../ui/dialog.tsx";
import { useLoading } from "../ui/effects.ts";
import { Radios } from "../ui/fields.tsx";
import { playerKey } from "./keyring.ts";

/** An operator's own pack has only the name that it was given. */
export function packTitle(name = ""): string {
  return Object.entries(t.choosing.packs).find(([builtIn]) => builtIn === name)?.[1] ?? name;
}

/** A choice of the difficulties and of the server's packs. If the `pack` has been removed, the default stands in. */
export function PackRadios({ pack = DEFAULT_PACK, difficulty }: { pack?: string; difficulty: string }): JSX.Element {
  const packs = useLoading(async (send) => (await send(api.packs, { key: playerKey() })).packs.map(({ name }) => name));
  const draw = (names: string[]): JSX.Element => (
    <Radios
      title={t.choosing.pack}
      name="pack"
      choices={Object.fromEntries(names.map((name) => [name, packTitle(name)]))}
      chosen={names.includes(pack) ? pack : DEFAULT_PACK}
    />
  );
  return (
    <>
      <Radios title={t.choosing.difficulty} name="difficulty" choices={t.choosing.difficulties} chosen={difficulty} />
      <Loaded from={packs} draw={draw} />
    </>
  );
}
