// What the server's HTML tells its script.
import { type JSX, render } from "preact";
import { publicOrigin } from "./invitation.tsx";

const root = document.getElementById("app");

/** The `data` of `appPage`, in worker/pages/document.tsx. */
export const pageData = { code: root?.dataset.code ?? "", needsCode: root?.dataset.needsCode === "true" };

/** Where other people can reach this server. Undefined if only its own machine is known to. */
export const roomOrigin = root?.dataset.publicUrl ?? publicOrigin(location.href, root?.dataset.roomUrl);

/** The best address that there is to put in a link. */
export const ownOrigin = roomOrigin ?? location.origin;

export function showPage(page: JSX.Element): void {
  if (root) render(page, root);
}
