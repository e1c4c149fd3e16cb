// What is sent and answered about a host's own lists of words.

import * as v from "valibot";
import { withWordsAsStored } from "./admin.ts";
import { ContestWords, MAX_HOST_CONTESTS, StoredEntry, Title } from "./contests.ts";
import { Count, Language, Text } from "./schema.ts";

/** As many as a host has contests, since each may save one. */
export const MAX_LISTS = MAX_HOST_CONTESTS;

/** The client makes one up for a new list. */
export const ListId = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/, "A list's id is up to 64 letters, digits, - and _."));

const ListFields = v.object({
  title: v.pipe(Title, v.nonEmpty("A list needs a title.")),
  words: ContestWords,
  language: v.optional(Language),
});
export type ListRequest = v.InferOutput<typeof ListFields>;
export const ListRequest = v.pipe(ListFields, v.transform(withWordsAsStored<ListRequest>), ListFields);

export const SavedList = v.object({
  id: Text,
  title: Text,
  words: v.array(StoredEntry),
  language: v.optional(Language),
});
export type SavedList = v.InferOutput<typeof SavedList>;

/** In order of title. `words` is a count. */
export const SavedLists = v.object({ lists: v.array(v.object({ id: Text, title: Text, words: Count })) });
export type SavedLists = v.InferOutput<typeof SavedLists>;

export const DeletedList = v.pick(SavedList, ["id", "title"]);

/** What makes two titles the same. No two of a host's lists have the same one. */
export function foldTitle(title: string): string {
  return title.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
}
