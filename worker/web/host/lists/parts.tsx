// What a list of words and a list of names are both given with.

import type { JSX } from "preact";
import { checkSize, type Skipped } from "../../../../shared/lists/types.ts";

export async function contentOf(source: File | string): Promise<{ content: Uint8Array | string; fileName?: string }> {
  if (typeof source === "string") return { content: source };
  checkSize(source.size);
  return { content: new Uint8Array(await source.arrayBuffer()), fileName: source.name };
}

/** Enter in a preview's field would send the whole form. */
export function staysInForm(event: KeyboardEvent): void {
  if (event.key === "Enter") event.preventDefault();
}

interface FileRowProps {
  file?: File;
  /** Shown until a file is chosen. */
  hint: string;
  onChoose(file: File): void;
  onPasteInstead(): void;
}

export function FileRow({ file, hint, onChoose, onPasteInstead }: FileRowProps): JSX.Element {
  const choose = ({ target }: Event): void => {
    const picker = target as HTMLInputElement;
    if (picker.files?.[0]) onChoose(picker.files[0]);
    // So that the same file can be chosen again once it has been mended.
    picker.value = "";
  };
  return (
    <div class="file-row">
      <label class="button">
        Choose a file
        <input class="unseen" type="file" onChange={choose} />
      </label>
      <bdi class="faint">{file?.name ?? hint}</bdi>
      {file && (
        <button type="button" class="quiet" onClick={onPasteInstead}>
          Paste instead
        </button>
      )}
    </div>
  );
}

interface WarningProps<Options> {
  text: string;
  /** The other ways to read the list. Each gets a button. */
  others: readonly { label: string; options: Options }[];
  onChoose(options: Options): void;
}

export function Warning<Options>({ text, others, onChoose }: WarningProps<Options>): JSX.Element {
  return (
    <div class="doubt">
      <p>{text}</p>
      {others.map(({ label, options }) => (
        <button key={label} type="button" onClick={() => onChoose(options)}>
          {label.charAt(0).toUpperCase() + label.slice(1)}
        </button>
      ))}
    </div>
  );
}

const MOST_LEFT_OUT_SHOWN = 50;

/** `count` says how many, such as "3 lines". */
type LeftOutProps = { skipped: Skipped[]; count: string; isOpen?: boolean };

export function LeftOut({ skipped, count, isOpen }: LeftOutProps): JSX.Element | null {
  if (skipped.length === 0) return null;
  return (
    <details open={isOpen}>
      <summary>{count} left out</summary>
      {skipped.slice(0, MOST_LEFT_OUT_SHOWN).map(({ line, text, reason }, at) => (
        <p key={at} class="faint">
          Line {line}, “<bdi>{text}</bdi>”: {reason}.
        </p>
      ))}
    </details>
  );
}
