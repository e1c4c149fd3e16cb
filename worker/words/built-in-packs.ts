import { byDifficulty, type Difficulty } from "../../shared/difficulty.ts";
import type { BuiltInPack, Pack } from "../../shared/pack.ts";
import { readWordList } from "../../shared/word-list/read.ts";
import animalsEasy from "./animals/easy.txt";
import animalsHard from "./animals/hard.txt";
import animalsMedium from "./animals/medium.txt";
import englishEasy from "./english/easy.txt";
import englishHard from "./english/hard.txt";
import englishMedium from "./english/medium.txt";
import foodEasy from "./food/easy.txt";
import foodHard from "./food/hard.txt";
import foodMedium from "./food/medium.txt";

const FILES: Record<BuiltInPack, Record<Difficulty, string>> = {
  english: { easy: englishEasy, medium: englishMedium, hard: englishHard },
  animals: { easy: animalsEasy, medium: animalsMedium, hard: animalsHard },
  food: { easy: foodEasy, medium: foodMedium, hard: foodHard },
};

const read: Partial<Record<BuiltInPack, Pack>> = {};

export function builtInPacks(name: BuiltInPack): Pack {
  read[name] ??= byDifficulty((list) => readWordList(FILES[name][list]).words);
  return read[name];
}
