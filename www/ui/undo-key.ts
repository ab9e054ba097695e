/** With Shift it is Redo, for which a Mac reports the same small letter. */
export function isUndoKey({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
  return (ctrlKey || metaKey) && key === "z" && !shiftKey;
}
