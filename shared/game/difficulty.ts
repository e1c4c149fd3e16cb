export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** What a player can ask for: one list, or a word from any of them. */
export const DIFFICULTY_CHOICES = [...DIFFICULTIES, "any"] as const;
export type DifficultyChoice = (typeof DIFFICULTY_CHOICES)[number];

export const LIVES: Record<Difficulty, number> = { easy: 7, medium: 6, hard: 5 };

export function listsOf(choice: DifficultyChoice): readonly Difficulty[] {
  return choice === "any" ? DIFFICULTIES : [choice];
}

export function byDifficulty<T>(make: (difficulty: Difficulty) => T): Record<Difficulty, T> {
  return { easy: make("easy"), medium: make("medium"), hard: make("hard") };
}

export const MOST_LIVES = 99;
