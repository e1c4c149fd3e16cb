import type { Refusal } from "../api/errors.ts";
import { waitText } from "../base/text.ts";
import { t } from "../catalogues/current.ts";

/** A refusal in the reader's language. One with no reason is rare for a player, and only English has its details. */
export function refusalText({ reason, about = "", message, retryAfterSeconds = 0 }: Refusal): string {
  if (!reason) return t.ui.locale === "en" ? message : t.ui.failed;
  const entry = t.refusals[reason];
  return typeof entry === "string" ? entry : entry(about, waitText(1000 * retryAfterSeconds));
}
