import type { JSX } from "preact";
import { Refusal } from "../../../shared/api/errors.ts";
import { t } from "../../../shared/catalogues/current.ts";
import type { View } from "../../../shared/game/view.ts";
import { chanceText, guessChanceText, reviewSummary, verdictWording } from "../../../shared/messages/review.ts";
import type { Review } from "../../../shared/words/review.ts";
import { playerKey } from "../player/keyring.ts";
import { AS_WRITTEN, Name } from "../ui/as-written.tsx";
import { Dialog, Loaded } from "../ui/dialog.tsx";
import { useLoading } from "../ui/effects.ts";
import { TableHead } from "../ui/table-head.tsx";
import { loadScript } from "../ui/transport.ts";
import type * as Reviewer from "./review-main.ts";

export function ReviewDialog({ view, pack, onClose }: { view: View; pack?: string; onClose(): void }): JSX.Element {
  const word = view.written ?? view.word ?? "";
  const review = useLoading(async (send) =>
    (await loadScript<typeof Reviewer>("review"))
      .reviewOf(send, playerKey(), view, pack)
      .catch((error: unknown) => Promise.reject(error instanceof Refusal ? error : t.refusals["server-away"])),
  );
  return (
    <Dialog title={t.review.title(word)} quoted={word} onClose={onClose}>
      <Loaded from={review} draw={(loaded) => <ReviewTable review={loaded} />} />
    </Dialog>
  );
}

function ReviewTable({ review }: { review: Review }): JSX.Element {
  const { guess, verdict, words, chance, best } = t.review.columns;
  const rows = review.guesses.map((turn) => ({ ...turn, ...verdictWording(turn) }));
  return (
    <>
      <p>{reviewSummary(review).join(" ")}</p>
      <table class="details review" aria-label={t.review.table}>
        <TableHead titles={[guess, verdict, words, chance, best]} />
        <tbody>
          {rows.map((row, at) => (
            <tr key={at}>
              <th scope="row">
                <Name>{row.guess}</Name> <small>{row.hit !== null && (row.hit ? t.review.hit : t.review.miss)}</small>
              </th>
              <td>
                <b class={row.tone}>{row.label}</b> <small>{row.meaning}</small>
              </td>
              <td>{row.fitting}</td>
              <td>{guessChanceText(row)}</td>
              <td {...AS_WRITTEN}>{`${row.best.letter} ${chanceText(row.best.chance)}`}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="faint">{t.review.key}</p>
    </>
  );
}
