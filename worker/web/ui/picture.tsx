import type { JSX } from "preact";
import * as v from "valibot";
import { ARTS, type Art, DEFAULT_ART, stageOf } from "../../../shared/game/picture.ts";
import type { View } from "../../../shared/game/view.ts";
import { stored } from "./storage.ts";

export const chosenArt = stored<Art>("art", v.picklist(ARTS), DEFAULT_ART);

type Progress = Pick<View, "lives" | "livesLeft" | "outcome">;
type Mood = "calm" | "worried" | "glad" | "beaten";

const FACES: Record<Mood, string> = {
  calm: "M-5-2v1M5-2v1M-4 5q4 3 8 0",
  worried: "M-5-1v1M5-1v1M-8-5l4-2M8-5l-4-2M-4 7q4-3 8 0",
  glad: "M-8-1q3-5 6 0M2-1q3-5 6 0M-6 4q6 8 12 0z",
  beaten: "M-8-2q3 3 6 0M2-2q3 3 6 0M-4 7q4-3 8 0",
};
const LIMBS = {
  hanging: ["M0 21l-15 19", "M0 21l15 19", "M0 47l-11 25", "M0 47l11 25"],
  holding: ["M0 22l-16 14", "M0 22q20-2 22-22", "M0 46l-10 22", "M0 46l7 12-2 11"],
  cheering: ["M0 23l-22-17", "M0 23l22-17", "M0 47l-13 23", "M0 47l13 23"],
};
/** The head, the body and four limbs. */
const PARTS = 6;
/** Where each balloon floats, in the order that they are kept. */
const BALLOONS = [
  [132, 30],
  [110, 38],
  [154, 38],
  [121, 22],
  [145, 22],
  [92, 48],
  [171, 50],
] as const;
const CONFETTI = 36;

/** It only decorates: the lives are told in words. The scenery runs past the view box, to fill a wider frame. */
export function Picture({ view, art = chosenArt.get() }: { view: Progress; art?: Art }): JSX.Element {
  return (
    <svg class="picture" viewBox="0 0 240 200" preserveAspectRatio="xMidYMax" aria-hidden="true">
      <circle class="sun" cx="208" cy="32" r="14" />
      <path class="cloud" d="M184 84a8 8 0 0 1 1-16 11 11 0 0 1 21-3 9.5 9.5 0 0 1 4 19z" />
      <path class="cloud" d="M12 62a6 6 0 0 1 1-12 8 8 0 0 1 15-2 7 7 0 0 1 3 14z" />
      {art === "gallows" ? <Gallows {...view} /> : <Balloons {...view} />}
    </svg>
  );
}

/** The picture above a form that asks who is there. */
export function WelcomePicture(): JSX.Element {
  return <Picture view={{ lives: 6, livesLeft: 6, outcome: "won" }} />;
}

function moodOf({ livesLeft, outcome }: Progress): Mood {
  if (outcome) return outcome === "won" ? "glad" : "beaten";
  return livesLeft <= 2 ? "worried" : "calm";
}

function stageIn({ lives, livesLeft, outcome }: Progress, stages: number): number {
  return outcome === "lost" ? stages : stageOf(lives - livesLeft, lives, stages);
}

function Figure({ limbs, mood, parts = PARTS }: { limbs: string[]; mood: Mood; parts?: number }): JSX.Element {
  const drawn = (part: number): string => (part < parts ? "part drawn" : "part");
  return (
    <g class={`figure ${mood}`}>
      {limbs.map((limb, at) => (
        <path key={at} class={drawn(at + 2)} d={limb} pathLength="1" />
      ))}
      <path class={`shirt ${drawn(1)}`} d="M0 20v23" pathLength="1" />
      <g class={`head ${drawn(0)}`}>
        <circle r="15" />
        <path d={FACES[mood]} />
      </g>
    </g>
  );
}

function Gallows(progress: Progress): JSX.Element {
  const isFree = progress.outcome === "won";
  // With more lives than parts, the rope takes the first miss.
  const ropeStages = progress.lives > PARTS ? 1 : 0;
  const stage = stageIn(progress, PARTS + ropeStages);
  return (
    <g>
      <path class="far-hill" d="M-480 150q120-40 240-4t240 14q50-34 120-8t120-14q100-60 240 0t240 0v62H-480z" />
      <path class="wood" d="M60 182V22M48 24h106M60 58l34-34M60 156l-18 24M60 156l18 24" />
      <path class="hill" d="M-480 176q240 24 480 6 110-18 240 2t480-8v24H-480z" />
      <path class={stage >= ropeStages && !isFree ? "rope part drawn" : "rope part"} d="M142 20v36" pathLength="1" />
      {isFree ? (
        <g key="free" transform="translate(146 106)">
          <Figure limbs={LIMBS.cheering} mood="glad" />
        </g>
      ) : (
        <g key="caught" class="swaying">
          <g transform="translate(142 70)">
            <Figure limbs={LIMBS.hanging} mood={moodOf(progress)} parts={stage - ropeStages} />
          </g>
        </g>
      )}
    </g>
  );
}

function Balloons(progress: Progress): JSX.Element {
  const balloons = BALLOONS.slice(0, progress.lives);
  const burst = stageIn(progress, balloons.length);
  const depth = progress.outcome === "won" ? 0 : progress.outcome ? 62 : (22 * burst) / balloons.length;
  return (
    <g>
      <path class="far-hill" d="M-40 186q50-50 100-18t70 18z" />
      <g class="sinking" style={{ transform: `translateY(${depth}px)` }}>
        {balloons.map(([x, y], at) => (
          <g key={at} class={`balloon colour-${at % 5} ${at < balloons.length - burst ? "" : "burst"}`}>
            <path d={`M${x} ${y + 15}L132 88`} />
            <ellipse cx={x} cy={y} rx="13" ry="16" />
            <path class="shine" d={`M${x - 8} ${y - 3}q1-6 5-8`} />
          </g>
        ))}
        <g transform="translate(110 88)">
          <Figure limbs={progress.outcome === "lost" ? LIMBS.cheering : LIMBS.holding} mood={moodOf(progress)} />
        </g>
      </g>
      <path class="water" d={`M-480 180q15-8 30 0${"t30 0".repeat(39)}v20H-480z`} />
    </g>
  );
}

export function Confetti(): JSX.Element {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, at) => (
        <i
          key={at}
          class={`colour-${at % 5}`}
          style={{ "--x": String(at / CONFETTI), "--luck": String(((at * 7) % 11) / 11) }}
        />
      ))}
    </div>
  );
}
