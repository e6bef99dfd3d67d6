import { button, expect, heading, signIn, test } from '../support/browser';
import { addEventWith } from '../support/events';
import { aLine, newId } from '../support/server';

test.use({ hasTouch: true });

/** Two taps that the phone dates 150 ms apart, however long `between` takes on a busy machine. */
async function doubleTap(control, between) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  const input = await control.page().context().newCDPSession(control.page());
  const start = Date.now() / 1000;
  async function tap(timestamp) {
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.03 });
  }
  await tap(start);
  await between();
  await tap(start + 0.15);
}

test('a second tap counts on the same button, and never on what the first uncovered', async ({ page, server }) => {
  const lines = [];
  for (const name of ['Kanzu', 'Cap', 'Mat']) lines.push(aLine(await server.product({ name })));
  await signIn(page, await server.member(), '/cart', { 'jamaa.member.cart': { id: newId(), lines } });
  const quantity = (name) => page.getByLabel(`Quantity of ${name}`);

  await doubleTap(button(page, 'One more Mat'), () => expect(quantity('Mat')).toHaveText('3'));
  await expect(quantity('Mat')).toHaveText('4');

  // The next line's Remove moves under the finger.
  await doubleTap(button(page, 'Remove Kanzu'), () => expect(quantity('Kanzu')).toBeHidden());
  await button(page, 'One more Mat').click();
  await expect(page.getByRole('link', { name: /^Cart,/ })).toHaveAccessibleName('Cart, 7 items');

  // With a mouse, the second click would close the dialog from its backdrop, or answer it.
  await button(page, 'Clear Cart').dblclick();
  await expect(page.getByRole('dialog')).toContainText('Cap and Mat will be taken out');
  await button(page, 'Cancel').click();
  await expect(quantity('Mat')).toHaveText('5');
});

test('a double tap on “I can’t come” does not put the member back on the list', async ({ page, server }) => {
  const member = await server.member();
  const { id, title } = await addEventWith(server, [member], {});
  await signIn(page, member, `/events/${id}`);
  await expect(button(page, 'I can’t come')).toBeVisible();
  // Notices come and go above the button. This holds it under the finger, and notes each click that gets through.
  const clicked = await button(page, 'I can’t come').evaluateHandle((reply) => {
    Object.assign(reply.style, { position: 'fixed', top: '400px' });
    const words = [];
    document.addEventListener('click', ({ target }) => words.push(target.textContent), true);
    return words;
  });
  await doubleTap(button(page, 'I can’t come'), () => expect(button(page, 'I’m coming')).toBeEnabled());
  await heading(page, title).click();
  expect(await clicked.jsonValue()).toEqual(['I can’t come', title]);
});
