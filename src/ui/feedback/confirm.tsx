import { useEffect } from 'react';
import { create } from 'zustand';
import { Button } from '../controls/button';
import { Dialog, DialogActions } from './dialog';

interface Question {
  title: string;
  /** Should name what will be deleted or changed. */
  message: string;
  confirm: string;
  cancel?: string;
  /** For a question whose yes destroys nothing. */
  look?: 'primary';
}

const useAsked = create<{ asked?: Question & { resolve(yes: boolean): void } }>(() => ({}));

function answer(yes: boolean): void {
  useAsked.getState().asked?.resolve(yes);
  useAsked.setState({ asked: undefined });
}

/** Asks before something that cannot be undone. */
export function confirm(question: Question): Promise<boolean> {
  answer(false);
  return new Promise((resolve) => useAsked.setState({ asked: { ...question, resolve } }));
}

export function ConfirmHost() {
  const { asked } = useAsked();
  // Older Android browsers go back a page instead of closing the dialog.
  useEffect(() => {
    const decline = (): void => answer(false);
    addEventListener('popstate', decline);
    return () => removeEventListener('popstate', decline);
  }, []);
  if (!asked) return null;
  return (
    <Dialog title={asked.title} onClose={() => answer(false)}>
      <p className="text-muted">{asked.message}</p>
      <DialogActions>
        <Button look="secondary" onClick={() => answer(false)}>
          {asked.cancel ?? 'Cancel'}
        </Button>
        <Button look={asked.look ?? 'danger'} onClick={() => answer(true)}>
          {asked.confirm}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
