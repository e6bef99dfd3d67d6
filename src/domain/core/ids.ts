/** PocketBase's record ids, which write ids share. */
export function isId(text: string): boolean {
  return /^[a-z0-9]{15}$/.test(text);
}
