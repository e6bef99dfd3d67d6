const ALPHABET = 'abcdefghijklmnopqrstuvwxyz0123456789';

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(15)), (n) => ALPHABET[n % ALPHABET.length]).join('');
}

/** The id after `id`, counting in base 36. */
export function nextId(id: string): string {
  const tail = (Number.parseInt(id.slice(-8), 36) + 1).toString(36).padStart(8, '0');
  return id.slice(0, -8) + tail.slice(-8);
}
