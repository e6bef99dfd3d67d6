import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import encodeQR from 'qr';
import { doorPath } from '../../../src/domain/door/routes';
import { readyForOffline, submitSignIn } from '../../support/browser';
import { anAdmission, cameraShowing, holdsDoor, nameKeeper } from '../../support/door';
import { anEvent, newId, scratch, startServer } from '../../support/server';
import { inPage, onPhone, slowDown } from '../browser';
import { medians, percentile, RUNS, repeat, report, sleep, until } from '../measure';
import { fillOutbox } from './outbox';

const TICKETS = 2000;
const WAITING = 500;
const SCANS = 4 * RUNS;
const TARGETS = { answer: 500, start: 3000 };

/** Runs in the page. Resolves with the time just after the first frame that has `words` in `selector`. */
function frameSaying([selector, words]) {
  return new Promise((resolve) => {
    const afterFrame = new MessageChannel();
    afterFrame.port1.onmessage = () => resolve(performance.now());
    (function look() {
      requestAnimationFrame(() =>
        document.querySelector(selector)?.textContent.includes(words) ? afterFrame.port2.postMessage(0) : look(),
      );
    })();
  });
}

/**
 * Runs in the page, before the app. A film cannot say when a code came into view, so this camera is a canvas. It is
 * drawn on the slowed thread, 15 times a second, which counts against the door.
 */
function drawnCamera() {
  const canvasOf = () => Object.assign(document.createElement('canvas'), { width: 1280, height: 720 });
  const [scene, picture] = [canvasOf(), canvasOf()];
  const pen = scene.getContext('2d');
  const draw = () => picture.getContext('2d').drawImage(scene, 0, 0);
  const hall = pen.createImageData(1280, 720);
  for (let at = 0; at < hall.data.length; at++) hall.data[at] = at % 4 === 3 ? 255 : 70 + Math.random() * 40;
  window.show = (modules = []) => {
    pen.putImageData(hall, 0, 0);
    pen.setTransform(7, 0.5, -0.5, 7, 480, 170);
    for (const [y, row] of modules.entries()) {
      for (const [x, isDark] of row.entries()) {
        pen.fillStyle = isDark ? '#333' : '#ccc';
        pen.fillRect(x, y, 1.1, 1.1);
      }
    }
    // The scene is drawn only when it is read.
    pen.getImageData(0, 0, 1, 1);
    return performance.now();
  };
  navigator.mediaDevices.getUserMedia = async () => {
    window.show();
    setInterval(draw, 1000 / 15);
    return picture.captureStream();
  };
}

async function fillHall(server) {
  const event = await server.admin.collection('events').create(anEvent());
  for (let from = 0; from < TICKETS; from += 100) {
    const members = Array.from({ length: 100 }, (_, n) => ({ name: `Student Namubiru ${from + n}` }));
    await server.ask('members/import', { members });
  }
  const people = await server.superuser.collection('users').getFullList({ filter: 'name ~ "Student"' });
  const places = await repeat(people.length, (n) =>
    server.superuser.collection('rsvps').create({ event: event.id, userId: people[n].id }),
  );
  if (places.length !== TICKETS) throw new Error(`There are ${places.length} tickets, not ${TICKETS}.`);
  return { event, places };
}

/** With the server stopped and the CPU slowed, on a phone that was never shown the door while it was online. */
export default async function door() {
  const [server, folder] = [await startServer(), scratch()];
  const profile = join(folder, 'profile');
  try {
    const [{ event, places }, keeper] = [await fillHall(server), await server.member()];
    await nameKeeper(server, event, keeper);
    const { text } = await server.call(doorPath(event.id, 'list'), { as: keeper });
    report(`A door’s list of ${TICKETS} tickets, compressed`, `${Math.round(gzipSync(text).length / 1024)} kB`);
    const waiting = places.slice(-WAITING).map(({ userId }) => ({
      ...{ id: newId(), owner: keeper.id, format: 1, files: {}, createdAt: Date.now(), state: 'waiting' },
      ...{ type: 'door.admit', payload: anAdmission(event, { userId }) },
    }));
    await onPhone(profile, async (page) => {
      await page.goto(`${server.address}/signin`);
      await submitSignIn(page, keeper.email);
      await readyForOffline(page);
      await until(() => page.evaluate(inPage(holdsDoor)));
      await sleep(2000);
      await server.stop();
      await page.evaluate(inPage(fillOutbox, waiting));
    });

    const address = `${server.address}/door/${event.id}`;
    const scanning = inPage(frameSaying, ['main', 'Hold a ticket in the frame']);
    const camera = cameraShowing('Not a ticket', join(folder, 'camera.y4m'));
    async function coldStart(page) {
      await slowDown(page);
      await page.addInitScript(`window.scanning = ${scanning}`);
      await page.goto(address);
      const start = await page.evaluate('window.scanning');
      await page.getByRole('dialog', { name: 'Not ours' }).waitFor();
      return { start };
    }
    const { start } = await medians(() => onPhone(profile, coldStart, camera));
    const setting = `${TICKETS} tickets, ${WAITING} writes waiting`;
    report(
      `A door’s cold start to scanning: ${setting}`,
      `${Math.round(start)} ms`,
      `${TARGETS.start} ms`,
      start <= TARGETS.start,
    );

    const times = await onPhone(profile, async (page) => {
      await page.addInitScript(inPage(drawnCamera));
      await slowDown(page);
      await page.goto(address);
      await page.evaluate(scanning);
      return repeat(SCANS, async (n) => {
        await sleep(1000);
        const modules = JSON.stringify(encodeQR(places[n].ticket, 'raw', { border: 4 }));
        const welcome = inPage(frameSaying, ['dialog[open]', 'Welcome']);
        const took = await page.evaluate(
          `(async () => { const began = show(${modules}); return (await ${welcome}) - began; })()`,
        );
        await page.evaluate('show()');
        await page.keyboard.press('Escape');
        return took;
      });
    });
    const [usual, slowest] = [0.5, 1].map((share) => Math.round(percentile(times, share)));
    const figure = `${usual} ms; the slowest of ${SCANS}, ${slowest} ms`;
    report('From a code in view to the painted answer', figure, `${TARGETS.answer} ms`, usual <= TARGETS.answer);
  } finally {
    await server.close();
    rmSync(folder, { recursive: true });
  }
}
