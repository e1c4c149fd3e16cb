import * as v from "valibot";
import { describeIssues } from "../../shared/api/schema.ts";
import { printable } from "../../shared/base/text.ts";
import { DEFAULT_ART } from "../../shared/game/picture.ts";
import { DEFAULT_PACK } from "../../shared/words/pack.ts";
import { WrongCall } from "../errors.ts";
import { table } from "../screens/tables.ts";
import { Defaults } from "../storage/config.ts";
import type { Command } from "./command.ts";
import type { Session } from "./session.ts";

const WHEN_UNSET = {
  difficulty: null,
  pack: DEFAULT_PACK,
  art: DEFAULT_ART,
  instant: false,
  plain: false,
} satisfies Record<keyof Defaults, unknown>;
const SETTINGS = Object.keys(WHEN_UNSET) as (keyof Defaults)[];
const SWITCHES = new Map([
  ["true", true],
  ["on", true],
  ["false", false],
  ["off", false],
]);

export function declareConfig(config: Command): void {
  config.json().runs(showConfig);
  config.sub("set <name> <value>", "set difficulty, pack, art, instant or plain").runs(set);
  config.sub("unset <name>", "put a setting back to its default").runs((session, name: string) => set(session, name));
}

function showConfig({ terminal, config, home }: Session): void {
  const defaults = Object.fromEntries(SETTINGS.map((name) => [name, config[name] ?? WHEN_UNSET[name]]));
  const rows = (values: object): string[] =>
    table(
      Object.entries(values).map(([name, value]) => ["", name, printable(String(value ?? "(ask)"))]),
      "lll",
    );
  terminal.give({ ...defaults, joined: config.joined ?? null, files: home.paths }, (_, { paint: { bold } }) => [
    `${bold("Defaults")} (change one with: hangman config set NAME VALUE)`,
    ...rows(defaults),
    "",
    bold("Board"),
    ...rows(config.joined ?? { server: "(none: this machine's board)" }),
    "",
    bold("Files"),
    ...rows(home.paths),
  ]);
}

/** With no value, the setting goes back to its default. */
function set(session: Session, name: string, given?: string): void {
  const text = given?.toLowerCase();
  const setting = SETTINGS.find((known) => known === name.toLowerCase());
  if (!setting) throw new WrongCall(`There is no setting "${name}". The settings are ${SETTINGS.join(", ")}.`);
  const isSwitch = typeof WHEN_UNSET[setting] === "boolean";
  const value = isSwitch && text !== undefined ? (SWITCHES.get(text) ?? text) : text;
  const checked = v.safeParse(Defaults, { [setting]: value });
  if (!checked.success) throw new WrongCall(describeIssues(checked.issues));
  changeDefaults(session, checked.output);
  session.terminal.print(value === undefined ? `${setting} is back to its default.` : `${setting} is now ${value}.`);
}

/** Stores defaults, and uses them for the rest of this run. */
export function changeDefaults({ home, config, terminal }: Session, change: Defaults): void {
  home.config.update((stored) => ({ ...stored, ...change }));
  Object.assign(config, change);
  terminal.flags.instant = change.instant ?? terminal.flags.instant;
  terminal.style.art = change.art ?? terminal.style.art;
}
