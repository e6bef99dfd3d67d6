import { useEffect, useMemo, useState } from 'react';
import { newId } from '@/data/outbox/new-id';
import { submitWrite } from '@/data/outbox/submit';
import { useOutbox, useWrites } from '@/data/outbox/use-outbox';
import { refreshOutbox } from '@/data/outbox/watch-outbox';
import type { KeptAnswer } from '@/data/remote/duty-answers';
import { useMember } from '@/data/session/session';
import type { Admitted } from '@/domain/door/admission';
import { indexList, type OwnWork, openDoor } from '@/domain/door/door';
import type { DoorList } from '@/domain/door/list';

/** The door as this phone knows it. What it does shows at once, and is taken back if it cannot be saved. */
export function useDoor({ value: list, at: fetchedAt }: KeptAnswer<DoorList>) {
  const { id: event, fund } = list.event;
  const keeper = useMember()?.id ?? '';
  const [admits, undos] = [useWrites('door.admit'), useWrites('door.undo')];
  const [saving, setSaving] = useState<Omit<OwnWork, 'keeper'>>({ admitted: [], undone: [] });
  const ready = useOutbox((outbox) => outbox.ready);
  // The engine would read the outbox too, but only once the store's code has loaded.
  useEffect(() => void refreshOutbox().catch(() => undefined), []);

  const index = useMemo(() => indexList(list), [list]);
  const door = useMemo(() => {
    const admitted = admits.map(({ payload }) => payload).filter((payload) => payload.event === event);
    const undone = undos.map(({ payload }) => payload.id);
    return openDoor(index, {
      keeper,
      admitted: [...admitted, ...saving.admitted],
      undone: [...undone, ...saving.undone],
    });
  }, [index, admits, undos, saving, keeper, event]);

  function admit(admitted: Admitted): { id: string; saved: Promise<unknown> } {
    const one = { ...admitted, id: newId(), at: Date.now() + list.at - fetchedAt };
    setSaving((now) => ({ ...now, admitted: [...now.admitted, one] }));
    const saved = submitWrite('door.admit', { ...one, event, fund }).finally(() =>
      setSaving((now) => ({ ...now, admitted: now.admitted.filter((other) => other !== one) })),
    );
    return { id: one.id, saved };
  }

  async function undo(id: string): Promise<void> {
    setSaving((now) => ({ ...now, undone: [...now.undone, id] }));
    await submitWrite('door.undo', { id, event }).finally(() =>
      setSaving((now) => ({ ...now, undone: now.undone.filter((other) => other !== id) })),
    );
  }

  const refused = [...admits, ...undos].filter(({ state, payload }) => state === 'refused' && payload.event === event);
  async function sendAgain(): Promise<void> {
    for (const { id, type, payload } of refused) await submitWrite(type, payload, { replaces: id });
  }
  return { door, ready, admit, undo, refused, sendAgain };
}
