import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

/** Text with a button that copies it. `what` names it, as in "Copy result". */
export function Copyable({ text, what }: { text: string; what: string }): JSX.Element {
  const source = useRef<HTMLElement>(null);
  const [note, setNote] = useState("");
  const copy = (): void => {
    if (source.current) getSelection()?.selectAllChildren(source.current);
    // A room's server is plain HTTP, which has no navigator.clipboard.
    const isCopied = document.execCommand("copy");
    if (isCopied) getSelection()?.removeAllRanges();
    setNote(isCopied ? "Copied." : "It is selected: copy it from there.");
  };
  return (
    <div class="copyable">
      <code ref={source}>{text}</code>
      <button type="button" onClick={copy}>
        Copy {what}
      </button>
      <output class="faint">{note}</output>
    </div>
  );
}
