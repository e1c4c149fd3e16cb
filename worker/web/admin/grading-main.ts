// A bundle of its own, run as a web worker: a long list takes seconds to grade, and the page must not freeze meanwhile.
import { builtInPacks } from "../../../shared/packs/bundled.ts";
import { grade } from "../../../shared/words/grade.ts";
import { type GradedPack, gradedPack } from "../../../shared/words/graded-pack.ts";
import { shippedWordsLike, type Vocabulary } from "../../../shared/words/pack.ts";

export type GradingNews = { done: number; total: number } | { pack: GradedPack };

const tell = (news: GradingNews): void => postMessage(news);

addEventListener("message", async ({ data }: MessageEvent<Vocabulary>) => {
  const pack = await gradedPack(data, (ungraded) =>
    grade(ungraded.words, {
      background: shippedWordsLike(builtInPacks, ungraded),
      language: ungraded.language,
      onProgress: (done) => tell({ done, total: ungraded.words.length }),
    }),
  );
  tell({ pack });
});
// The page hears of a thrown error, but not of a rejected promise.
addEventListener("unhandledrejection", ({ reason }) => reportError(reason));
