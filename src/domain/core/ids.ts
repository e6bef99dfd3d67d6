/** The format of PocketBase's record ids. Write ids use it too. */
export function isId(text: string): boolean {
  return /^[a-z0-9]{15}$/.test(text);
}
