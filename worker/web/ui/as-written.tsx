// Keeping words, keys and names from a browser's translator, which would spoil a game or give its answer.
import type { ComponentChildren, JSX } from "preact";

/** With a small t, Preact would set the property and not the attribute, and there "no" counts as true. */
export const AS_WRITTEN: object = { Translate: "no" };

/** For a game's word, keys and clue. A list with no language is taken for English. */
export function inLanguageOf({ language = "en" }: { language?: string }): object {
  return { ...AS_WRITTEN, lang: language };
}

export function Name({ children }: { children: ComponentChildren }): JSX.Element {
  return <bdi {...AS_WRITTEN}>{children}</bdi>;
}

interface QuotingProps {
  text: string;
  /** The name, word or command that was put into the text. */
  part: string | undefined;
  as?: "bdi" | "b" | "code";
  lang?: string;
}

/** A whole sentence, with one part of it in an element of its own. */
export function Quoting({ text, part = "", as: Tag = "bdi", lang }: QuotingProps): JSX.Element {
  const at = text.lastIndexOf(part);
  const [before, after] = [text.slice(0, at), text.slice(at + part.length)];
  // A short name may also be a piece of a longer word.
  if (!part || at < 0 || /\p{L}/u.test(before.slice(-1) + after.slice(0, 1))) return <>{text}</>;
  return (
    <>
      {before}
      <Tag {...AS_WRITTEN} lang={lang}>
        {part}
      </Tag>
      {after}
    </>
  );
}
