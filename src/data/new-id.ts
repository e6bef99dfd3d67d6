const ALPHABET = 'abcdefghijklmnopqrstuvwxyz0123456789';

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(15)), (n) => ALPHABET[n % ALPHABET.length]).join('');
}
