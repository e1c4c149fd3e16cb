// Loaded only when a word list is read.
export { readTitledLists, readWordList } from "../../../../shared/lists/read.ts";
export { writeWordList } from "../../../../shared/lists/write.ts";
