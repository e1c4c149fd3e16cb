// Loaded only when a class list is read.
export {};
