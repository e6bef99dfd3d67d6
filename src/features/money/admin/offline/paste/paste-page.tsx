import { BookOpen } from 'lucide-react';
import { type FormEvent, useState } from 'react';
import { Button, ButtonLink } from '@/ui/controls/button';
import { Empty, Pending } from '@/ui/feedback/states';
import { TextArea } from '@/ui/forms/field';
import { Page } from '@/ui/layout/page';
import { useBook } from '../use-book';
import { useOpenClaims } from '../use-open-claims';
import { usePayers } from '../use-payers';
import { TO_THE_BOOK } from '../with-book';
import { PastePreview } from './preview';
import { usePile } from './use-pile';

function PasteBox({ pile }: { pile: ReturnType<typeof usePile> }) {
  const [typed, setTyped] = useState('');
  const isFirst = pile.text === '';
  function submit(event: FormEvent): void {
    event.preventDefault();
    if (pile.add(typed)) setTyped('');
  }
  return (
    <form onSubmit={submit} className="card grid grid-cols-1 gap-3 p-4">
      <TextArea
        label={isFirst ? 'Messages from MTN or Airtel' : 'More messages'}
        placeholder={isFirst ? 'Press and hold here, then choose Paste' : 'Paste here'}
        hint={
          isFirst ? 'One or hundreds. With the app installed, you can also share them to it from Messages.' : undefined
        }
        rows={isFirst ? 7 : 1}
        // A spelling checker may send the text to its maker, and a browser keeps a form's text for Back.
        spellCheck={false}
        autoComplete="off"
        error={pile.problem}
        value={typed}
        onChange={setTyped}
        // Hundreds of messages take a phone longer to lay out in a box than to read.
        onPaste={(event) => {
          if (!typed && pile.add(event.clipboardData.getData('text'))) event.preventDefault();
        }}
      />
      {(isFirst || typed) && <Button type="submit">Preview</Button>}
    </form>
  );
}

export default function PastePage() {
  const { value: book, pending } = useBook();
  const claims = useOpenClaims(book).value;
  const { payers } = usePayers();
  const pile = usePile();
  return (
    <Page
      title="Paste messages"
      lead={pile.text ? undefined : 'You see what each means before anything is booked.'}
      back={TO_THE_BOOK}
      width="medium"
    >
      <Pending why={pending ?? (claims ? undefined : 'loading')}>
        {book?.beganOn === '' && (
          <Empty
            icon={BookOpen}
            title="The book has not begun"
            action={<ButtonLink to="/admin/money">Enter the opening balances</ButtonLink>}
          >
            Messages are compared with each account’s balance, so that comes first.
            {pile.text && ' Yours will wait here.'}
          </Empty>
        )}
        {book?.beganOn && claims && (
          <div className="grid grid-cols-1 gap-4">
            <PasteBox pile={pile} />
            {pile.text && <PastePreview {...{ book, claims, payers, pile }} />}
          </div>
        )}
      </Pending>
    </Page>
  );
}
