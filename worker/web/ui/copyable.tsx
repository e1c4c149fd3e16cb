import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../../shared/catalogues/current.ts";
import { AS_WRITTEN } from "./as-written.tsx";

/** Text with a button that copies it. `label` is such as "Copy result". */
export function Copyable({ text, label }: { text: string; label: string }): JSX.Element {
  const source = useRef<HTMLElement>(null);
  const [note, setNote] = useState("");
  const copy = (): void => {
    if (source.current) getSelection()?.selectAllChildren(source.current);
    // A room's server is plain HTTP, which has no navigator.clipboard.
    const isCopied = document.execCommand("copy");
    if (isCopied) getSelection()?.removeAllRanges();
    setNote(isCopied ? t.account.copied : t.account.selected);
  };
  return (
    <div class="copyable">
      <code {...AS_WRITTEN} ref={source}>
        {text}
      </code>
      <button type="button" onClick={copy}>
        {label}
      </button>
      <output class="faint">{note}</output>
    </div>
  );
}
