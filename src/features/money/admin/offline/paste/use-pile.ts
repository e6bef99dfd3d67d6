import { useNavigate, useSearch } from '@tanstack/react-router';
import { useEffect, useEffectEvent, useState } from 'react';
import { openDraft } from '@/data/store/drafts';
import { pasteProblem, withoutSecrets } from '@/domain/money/messages/read';
import type { Choice, PasteContext } from '@/domain/money/messages/row';
import { TAKE_SHARED_TEXT } from '@/domain/money/sharing';

/** The messages that wait to be booked, and what the treasurer has chosen for them. */
interface Pile {
  text: string;
  choices: PasteContext['choices'];
  accountOf: Partial<PasteContext['accountOf']>;
}

export type Choose = (ids: string[], choice: Choice) => void;

const NOT_SHARED = 'The shared message did not arrive. Share it again, or copy it and paste it here.';

function takeSharedText(): Promise<string> {
  const worker = navigator.serviceWorker?.controller;
  if (!worker) return Promise.resolve('');
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ type: TAKE_SHARED_TEXT }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/** It outlasts a reload, and Android closing the app while the treasurer is in Messages. */
export function usePile() {
  const [draft] = useState(() => openDraft<Pile>('book.paste'));
  const [pile, setPile] = useState<Pile>({ text: '', choices: {}, accountOf: {}, ...draft.saved });
  const [problem, setProblem] = useState<string>();
  useEffect(() => (pile.text ? draft.save(pile) : draft.clear()), [draft, pile]);

  /** False if it was refused. */
  function add(pasted: string): boolean {
    const refusal = pasteProblem(pasted, pile.text);
    setProblem(refusal);
    if (refusal) return false;
    const added = withoutSecrets(pasted);
    setPile((now) => ({ ...now, text: `${now.text}\n\n${added}`.trim() }));
    return true;
  }

  const { from } = useSearch({ from: '__root__' });
  const navigate = useNavigate();
  const onShared = useEffectEvent((text: string) => {
    if (text) add(text);
    else setProblem(NOT_SHARED);
    void navigate({ to: '/admin/money/paste', replace: true });
  });
  useEffect(() => {
    if (from === 'share') void takeSharedText().then(onShared);
  }, [from]);

  const choose: Choose = (ids, choice) =>
    setPile((now) => {
      const chosen = ids.map((id) => [id, { ...now.choices[id], ...choice }]);
      return { ...now, choices: { ...now.choices, ...Object.fromEntries(chosen) } };
    });
  const change = (changes: Partial<Pile>): void => setPile((now) => ({ ...now, ...changes }));
  return { ...pile, problem, add, choose, change };
}
