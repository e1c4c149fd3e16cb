import type { JSX } from "preact";
import { t } from "../../../shared/catalogues/current.ts";
import { AS_WRITTEN } from "./as-written.tsx";

const PATHS = {
  board: "M8 4h8v6a4 4 0 0 1-8 0zM8 6H4v1a4 4 0 0 0 4 4M16 6h4v1a4 4 0 0 1-4 4M12 14v6M8 20h8",
  stats: "M5 20v-7M12 20V4M19 20V9",
  player: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M5 20a7 5 0 0 1 14 0",
  options: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4.5v5M8 14.5v5",
  clue: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  resign: "M6 21V4M6 5h12l-3 4 3 4H6",
  enter: "M5 12h14M13 6l6 6-6 6",
  say: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  language: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M3 12h18M12 3c5 5 5 13 0 18-5-5-5-13 0-18",
  close: "M6 6l12 12M18 6L6 18",
  heart: "M12 20S4 15 4 9.5A4.3 4.3 0 0 1 12 7a4.3 4.3 0 0 1 8 2.5C20 15 12 20 12 20z",
};

export function Icon({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function Logo(): JSX.Element {
  return (
    <span class="logo" role="img" aria-label={t.ui.hangman} {...AS_WRITTEN}>
      {[..."HANGMAN"].map((letter, at) => (
        <b key={at}>{letter}</b>
      ))}
    </span>
  );
}
