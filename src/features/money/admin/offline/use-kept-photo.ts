import { useState } from 'react';
import { openDraft } from '@/data/store/drafts';

interface KeptPhoto {
  type: string;
  base64: string;
}

const blobOf = ({ type = '', base64 }: Partial<KeptPhoto> = {}): Blob | undefined =>
  base64 ? new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))], { type }) : undefined;

async function asKept(photo: Blob): Promise<KeptPhoto> {
  const characters = Array.from(new Uint8Array(await photo.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return { type: photo.type, base64: btoa(characters.join('')) };
}

/**
 * A receipt's photo that outlasts a reload if it has a `name`. It is at most 200 kB, so it fits in a draft: one of its
 * own, which is not written again at each key press.
 */
export function useKeptPhoto(name: string | undefined, first: Blob | undefined) {
  const [draft] = useState(() => (name ? openDraft<KeptPhoto>(name) : undefined));
  const [photo, setPhoto] = useState(() => blobOf(draft?.saved) ?? first);
  async function choose(chosen: Blob | undefined): Promise<void> {
    if (chosen) draft?.save(await asKept(chosen));
    else draft?.clear();
    setPhoto(chosen);
  }
  return { photo, choose, wasKept: Boolean(draft?.saved), forget: () => draft?.clear() };
}
