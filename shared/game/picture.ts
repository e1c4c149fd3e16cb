export const ARTS = ["gallows", "balloons"] as const;
export type Art = (typeof ARTS)[number];
export const DEFAULT_ART: Art = "gallows";

/** How many of a picture's stages to draw. Whatever the lives, the first miss shows and only the last completes it. */
export function stageOf(misses: number, lives: number, stages: number): number {
  return misses >= lives ? stages : Math.min(stages - 1, Math.ceil((misses * stages) / lives));
}
