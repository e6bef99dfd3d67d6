import type { ReactNode } from 'react';
import { counted } from '@/domain/core/counted';
import { formatMoney } from '@/domain/core/money';
import { formatPhone } from '@/domain/core/phone';
import { usualAccount } from '@/domain/money/messages/meaning';
import type { Aside, Preview } from '@/domain/money/messages/preview';
import type { Choice, Row } from '@/domain/money/messages/row';
import { useMomentFormat } from '@/features/core/clock';
import { Button } from '@/ui/controls/button';
import { Section } from '@/ui/layout/section';
import { describePayment, purposeOf, whenOf } from '../payment-words';
import { Headline, MessageText, Paged, type Tools } from './parts';

type Answer = [words: string, act: () => void];

function Question({ asks, answers, children }: { asks: string; answers: Answer[]; children: ReactNode }) {
  return (
    <div className="grid grid-cols-1 gap-3 p-4">
      {children}
      <p className="text-[0.9375rem] font-medium wrap-anywhere">{asks}</p>
      <div className="flex flex-wrap gap-2 text-sm">
        {answers.map(([words, act], at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two answers can have the same words
          <Button key={at} look="secondary" className="max-sm:flex-auto wrap-anywhere" onClick={act}>
            {words}
          </Button>
        ))}
      </div>
    </div>
  );
}

function AboutPayment({ row, tools: { book, payers, choose, enterByHand } }: { row: Row; tools: Tools }) {
  const formatMoment = useMomentFormat();
  const { id, state, draft, texts, entry, entries, claims } = row;
  const answer = (words: string, choice: Choice): Answer => [words, () => choose([id], choice)];
  const leaveOut = answer('Leave out', { include: false });
  const eachEntry = (verb: string): Answer[] =>
    entries.map((one) => answer(`${verb} ${describePayment(one, book)}`, { entry: one.id }));

  function ask(): [string, Answer[]] {
    if (state === 'whichClaim') {
      const holder = draft.phone ? payers?.find(({ phone }) => phone === draft.phone) : undefined;
      const known = holder ? `The register has ${formatPhone(draft.phone)} as ${holder.name}’s. ` : '';
      const each = claims.map((claim) =>
        answer(
          `${claim.userId ? `${claim.name}, for ` : ''}${purposeOf(claim, book)} (${formatMoment(claim.paidAt)})`,
          { claim: claim.id },
        ),
      );
      const which = claims.some(({ userId }) => userId)
        ? 'Whose “I have paid” does it answer?'
        : 'Which sale does it pay for?';
      const asks = `${draft.phone ? known : 'The message gives no phone. '}${which}`;
      return [asks, [...each, answer('Nobody’s', { claim: '' })]];
    }
    if (state === 'maybeTyped') {
      const another = answer('No, another payment', { entry: '' });
      return ['The same amount was entered by hand. Is it this payment?', [...eachEntry('Yes:'), another]];
    }
    if (state === 'maybeRefund') {
      const each = entries.map((one) =>
        answer(`Yes: ${one.purpose || 'a refund'} (${whenOf(one, book)})`, { entry: one.id }),
      );
      return [
        'The book has a refund of this amount. Is this its message?',
        [...each, answer('No, another payment', { entry: '' })],
      ];
    }
    if (state === 'whichReversed') {
      const isOurs = book.accounts.some(({ number }) => number === draft.phone);
      const asks = entries.length
        ? 'The operator reversed a payment. Which one?'
        : 'The operator reversed a payment that is not among this phone’s entries. If it was never booked, leave this out.';
      return [
        asks,
        [...eachEntry('Reverse'), ...(isOurs ? [] : [answer('Book as money out', { entry: '' })]), leaveOut],
      ];
    }
    if (entry && state === 'conflict')
      return [
        `The book has this ID already, as ${formatMoney(entry.amount)}. Correct that entry if it is wrong.`,
        [leaveOut],
      ];
    const start = state === 'conflict' ? { ...draft, amount: 0, balance: '', balanceOf: '' } : draft;
    const asks = row.problem ?? 'These have the same ID but different amounts. Check them in Messages.';
    return [asks, [['Enter it by hand', () => enterByHand({ id, texts, start })], leaveOut]];
  }
  const [asks, answers] = ask();
  return (
    <Question asks={asks} answers={answers}>
      <Headline row={row} book={book} />
      <MessageText texts={texts} />
    </Question>
  );
}

function AboutCut({ part, tools: { choose } }: { part: Preview['undecided'][number]; tools: Tools }) {
  const { id, text, asOne, apart } = part;
  const count = apart.filter((one) => one.kind !== 'noMoney' || one.why !== 'heading').length;
  const one =
    asOne.kind === 'money' ? `One message, of ${formatMoney(asOne.payment.amount)}` : 'I will enter it by hand';
  return (
    <Question
      asks="The balances here do not follow on, and a payer’s reason can imitate a message. What does Messages show?"
      answers={[
        [count > 1 ? counted(count, 'separate message') : 'Something else', () => choose([id], { reading: 'apart' })],
        [one, () => choose([id], { reading: 'asOne' })],
      ]}
    >
      <MessageText texts={[text]} />
    </Question>
  );
}

function AboutWording({ part: { id, text }, tools: { book, choose, enterByHand } }: { part: Aside; tools: Tools }) {
  const start = { id, account: usualAccount(book.accounts, /\bTID|\bBal\b/.test(text) ? 'airtel' : 'mtn') };
  return (
    <Question
      asks="This wording is not known, or the message was cut short. Nothing is guessed from it."
      answers={[
        ['Enter it by hand', () => enterByHand({ id, texts: [text], start })],
        ['Leave out', () => choose([id], { include: false })],
      ]}
    >
      <MessageText texts={[text]} />
    </Question>
  );
}

export function Questions({ rows, undecided, unknown, tools }: Omit<Preview, 'passed'> & { tools: Tools }) {
  const items = [...undecided, ...rows, ...unknown];
  if (items.length === 0) return null;
  const leaveOutAll = () =>
    tools.choose(
      unknown.map(({ id }) => id),
      { include: false },
    );
  const action = unknown.length > 1 && (
    <Button look="quiet" className="text-sm" onClick={leaveOutAll}>
      Leave out {unknown.length} unknown
    </Button>
  );
  return (
    <Section title="Need you" action={action}>
      <Paged label="Need you" items={items} size={5}>
        {(item) => {
          if ('state' in item) return <AboutPayment row={item} tools={tools} />;
          return item.kind === 'twoWays' ? (
            <AboutCut part={item} tools={tools} />
          ) : (
            <AboutWording part={item} tools={tools} />
          );
        }}
      </Paged>
    </Section>
  );
}
