import { byDifficulty, type Difficulty } from "../../shared/game/difficulty.ts";
import animalsEasy from "../../shared/packs/animals/easy.txt";
import animalsHard from "../../shared/packs/animals/hard.txt";
import animalsMedium from "../../shared/packs/animals/medium.txt";
import englishEasy from "../../shared/packs/english/easy.txt";
import englishHard from "../../shared/packs/english/hard.txt";
import englishMedium from "../../shared/packs/english/medium.txt";
import foodEasy from "../../shared/packs/food/easy.txt";
import foodHard from "../../shared/packs/food/hard.txt";
import foodMedium from "../../shared/packs/food/medium.txt";
import { readWordList } from "../../shared/words/lists/read.ts";
import type { BuiltInPack, Pack } from "../../shared/words/pack.ts";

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
