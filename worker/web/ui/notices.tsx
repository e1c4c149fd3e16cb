import type { ComponentChildren, JSX } from "preact";
import { takeFocus } from "./effects.ts";

/** Stays in view, above the page, while there is a reason why the server is not being heard from. */
export function Away({ reason, comfort }: { reason: string | undefined; comfort: string }): JSX.Element {
  return <output class="away">{reason ? `${reason} ${comfort} Trying again…` : ""}</output>;
}

/** A screen that says one thing. It takes the focus, so that it is read out. `children` are the ways forward. */
export function Notice({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="card notice stack" tabindex={-1} ref={takeFocus} aria-label={title} aria-describedby="notice">
      <h2 dir="auto">{title}</h2>
      <p id="notice">{text}</p>
      {children}
    </section>
  );
}
