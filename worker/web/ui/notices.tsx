import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../../shared/catalogues/current.ts";
import { Quoting } from "./as-written.tsx";
import { takeFocus, usePageEvent } from "./effects.ts";

const NEWS_MS = 12_000;

/** Sentences to show in an `output.news`. They go once the page has been in view for long enough to read them. */
export function useNews(): { news: string; tell(...sentences: string[]): void } {
  const [told, setTold] = useState<string[]>([]);
  const [isHidden, setHidden] = useState(document.hidden);
  usePageEvent("visibilitychange", () => setHidden(document.hidden));
  useLayoutEffect(() => {
    const timer = isHidden || told.length === 0 ? undefined : setTimeout(() => setTold([]), NEWS_MS);
    return () => clearTimeout(timer);
  }, [told, isHidden]);
  return {
    news: told.join(" "),
    tell(...sentences) {
      // Earlier news stays too, since one edit can arrive in two ways.
      if (sentences.length > 0) setTold((last) => [...new Set([...last.slice(-1), ...sentences])]);
    },
  };
}

/** Stays in view, above the page, while there is a reason why the server is not being heard from. */
export function Away({ reason, comfort }: { reason: string | undefined; comfort: string }): JSX.Element {
  return <output class="away">{reason ? `${reason} ${comfort} ${t.ui.tryingAgain}` : ""}</output>;
}

interface NoticeProps {
  title: string;
  text: string;
  /** A name in the title or the text. */
  quoted?: string;
  children?: ComponentChildren;
}

/** A screen that says one thing. It takes the focus, so that it is read out. `children` are the ways forward. */
export function Notice({ title, text, quoted, children }: NoticeProps): JSX.Element {
  return (
    <section class="card notice stack" tabindex={-1} ref={takeFocus} aria-label={title} aria-describedby="notice">
      <h2 dir="auto">
        <Quoting text={title} part={quoted} />
      </h2>
      <p id="notice">
        <Quoting text={text} part={quoted} />
      </p>
      {children}
    </section>
  );
}
