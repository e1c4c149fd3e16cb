// Says a word with the browser's own voice.
import { useLayoutEffect, useState } from "preact/hooks";

/** A browser lists its voices late, and never says that it has none. */
const VOICES_WAIT_MS = 3000;
const RATE = 0.85;

export interface Voice {
  /** `missing` if this device has no voice for the language, or its voice has just failed. */
  state: "looking" | "ready" | "missing";
  /** Whether there is a voice to try, even one that has failed. */
  isListed: boolean;
  say(word: string): void;
}

/** The tag of the nearest voice: the language's own, the reader's own region's, or any region's. */
function spokenTag(language: string): string | undefined {
  const tags = (globalThis.speechSynthesis?.getVoices() ?? [])
    .map(({ lang }) => lang.replace("_", "-"))
    .filter((tag) => tag.split("-")[0] === language.split("-")[0]);
  return [language, ...navigator.languages].find((tag) => tags.includes(tag)) ?? tags[0];
}

/** A list with no language is taken for English. Another language's voice would mislead, so it is never used. */
export function useVoice(language = "en", isNeeded = true): Voice {
  const [tag, setTag] = useState<string>();
  const [hasWaited, setWaited] = useState(false);
  const [hasFailed, setFailed] = useState(false);
  useLayoutEffect(() => {
    if (!isNeeded) return;
    const look = (): void => setTag(spokenTag(language));
    // Safari 15 has no event for a change of voices.
    const looks = setInterval(look, VOICES_WAIT_MS / 10);
    const wait = setTimeout(() => setWaited(true), VOICES_WAIT_MS);
    look();
    if (tag) clearInterval(looks);
    return () => {
      clearInterval(looks);
      clearTimeout(wait);
    };
  }, [language, tag, isNeeded]);

  return {
    state: tag && !hasFailed ? "ready" : hasWaited || hasFailed ? "missing" : "looking",
    isListed: !!tag,
    say(word) {
      if (!tag) return;
      const speech = Object.assign(new SpeechSynthesisUtterance(word), { lang: tag, rate: RATE });
      speech.onstart = () => setFailed(false);
      // The others come of pressing again, or of speaking before the first tap on the page.
      speech.onerror = ({ error }) => /interrupted|canceled|not-allowed/.test(error) || setFailed(true);
      speechSynthesis.cancel();
      speechSynthesis.speak(speech);
    },
  };
}
