// Loaded only when a class list is read.
export { nameFaults, readClassList } from "../../../../shared/lists/class-list.ts";
