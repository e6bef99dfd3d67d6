import type { Hmac } from '@/domain/door/door';

const bytesOf = (text: string) => new TextEncoder().encode(text);

export function hmacUnder(secret: string): Hmac {
  let key: Promise<CryptoKey> | undefined;
  return async (text) => {
    key ??= crypto.subtle.importKey('raw', bytesOf(secret), { name: 'HMAC', hash: 'SHA-256' }, false, ['sign']);
    const signature = new Uint8Array(await crypto.subtle.sign('HMAC', await key, bytesOf(text)));
    return Array.from(signature, (byte) => byte.toString(16).padStart(2, '0')).join('');
  };
}
