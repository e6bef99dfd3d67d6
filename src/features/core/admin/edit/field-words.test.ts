import { expect, test } from 'vitest';
import { showConflict } from './field-words';

const show = (mine, theirs) =>
  showConflict({ fields: ['text'], mine: { text: mine }, theirs: { text: theirs } }, { text: 'The notice' });

test.each([
  ['Main hall', '', 'Main hall', 'Empty'],
  [true, false, 'Yes', 'No'],
  [['S', 'M'], ['L'], 'S, M', 'L'],
  ['1\n2\nMine\n4\n5', '1\n2\nTheirs\n4\n5', '…\nMine\n…', '…\nTheirs\n…'],
  ['1\n2\n3\n4\n5\n6', '1\n2\n4\n5\n6', '…\n3\n…', 'The same, without that part'],
])('the question names the field and shows how %j differs from %j', (a, b, mine, theirs) => {
  expect(show(a, b)).toEqual({ label: 'The notice', mine, theirs });
});
