// What a host has typed and not yet sent. It lasts through a reload, and ends with the tab, since it holds answers.
import * as v from "valibot";
import { fingerprint } from "../../../shared/base/secrets.ts";
import type { ReadOptions } from "../../../shared/lists/types.ts";
import type { Entry } from "../../../shared/words/pack.ts";
import type { Values } from "../ui/fields.tsx";
import { type Stored, tabSecret } from "../ui/storage.ts";

const Setting = v.optional(v.string());
const Switch = v.optional(v.boolean());

/** A file's `bytes` are a character each. */
export interface ListDraft {
  text: string;
  file?: { name: string; bytes: string };
  settings: ReadOptions;
  known?: Entry[];
}
const ListDraft: v.GenericSchema<unknown, ListDraft> = v.object({
  text: v.string(),
  file: v.optional(v.object({ name: v.string(), bytes: v.string() })),
  settings: v.object({
    ...v.entriesFromList(["language", "wordColumn", "clueColumn", "separator", "encoding", "sheet"], Setting),
    ...v.entriesFromList(["header", "headings", "literal"], Switch),
  }),
  known: v.optional(v.array(v.object({ word: v.string(), written: Setting, also: v.optional(v.array(v.string())) }))),
});
const NO_LIST = { text: "", settings: {} };

export interface Draft {
  fields: Stored<Values>;
  list: Stored<ListDraft>;
  /** What the ids of its requests are made from, once one has been sent. */
  salt: Stored<string>;
  clear(): void;
}

export type Drafts = Record<"contest" | "challenge" | "saved", Draft>;

/** Each host has their own, for each form. */
export function draftsOf(key: string): Drafts {
  return { contest: draftOf("contest", key), challenge: draftOf("challenge", key), saved: draftOf("list", key) };
}

function draftOf(form: string, hostKey: string): Draft {
  const name = `draft.${form}.${fingerprint(hostKey).slice(0, 8)}`;
  const fields = tabSecret<Values>(`${name}.fields`, v.record(v.string(), Setting), {});
  const list = tabSecret<ListDraft>(`${name}.list`, ListDraft, NO_LIST);
  const salt = tabSecret(`${name}.salt`, v.string(), "");
  return {
    fields,
    list,
    salt,
    clear() {
      fields.set({});
      list.set(NO_LIST);
      salt.set("");
    },
  };
}
